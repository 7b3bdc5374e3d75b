package grundy.engine.compile.javac;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler, with one file manager that sees the JDK's classes and the given jars. */
public final class Javac {
  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files =
      compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
  private List<String> classPath = List.of();

  public Javac() throws IOException {
    files.setLocation(StandardLocation.CLASS_PATH, List.of());
    files.setLocation(StandardLocation.SOURCE_PATH, List.of());
  }

  public JavacRun parse(List<Draft> drafts) {
    return parse(drafts, List.of());
  }

  public JavacRun parse(List<Draft> drafts, List<String> jars) {
    try {
      if (!jars.equals(classPath)) {
        files.setLocation(StandardLocation.CLASS_PATH, jars.stream().map(File::new).toList());
        classPath = jars;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new JavacRun(compiler, files, drafts);
  }
}
