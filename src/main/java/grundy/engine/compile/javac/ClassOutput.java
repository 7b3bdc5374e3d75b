package grundy.engine.compile.javac;

import grundy.engine.compile.CompilerExit;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** Keeps the class files of one attempt in memory, within bounds. */
final class ClassOutput extends ForwardingJavaFileManager<JavaFileManager> {
  private static final int MAX_CLASSES = 5_000;
  private static final long MAX_BYTES = 16L << 20;

  final Map<String, byte[]> classes = new LinkedHashMap<>();
  final Map<String, Draft> draftByClass = new LinkedHashMap<>();
  private long bytes;

  ClassOutput(JavaFileManager files) {
    super(files);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    if (sibling instanceof DraftFile source) {
      draftByClass.put(className, source.draft());
    }
    return new SimpleJavaFileObject(URI.create("memory:///output.class"), kind) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            keep(className, toByteArray());
          }
        };
      }
    };
  }

  private void keep(String className, byte[] classFile) {
    classes.put(className, classFile);
    bytes += classFile.length;
    if (bytes > MAX_BYTES || classes.size() > MAX_CLASSES) {
      throw new CompilerLimitException(CompilerExit.TOO_MUCH_CODE);
    }
  }
}
