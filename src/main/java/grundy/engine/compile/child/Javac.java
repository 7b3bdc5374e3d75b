package grundy.engine.compile.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler, with one file manager that sees the JDK's classes and no others. */
final class Javac {
  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files =
      compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);

  Javac() throws IOException {
    files.setLocation(StandardLocation.CLASS_PATH, List.of());
    files.setLocation(StandardLocation.SOURCE_PATH, List.of());
  }

  JavacRun parse(List<Draft> drafts) {
    return new JavacRun(compiler, files, drafts);
  }
}
