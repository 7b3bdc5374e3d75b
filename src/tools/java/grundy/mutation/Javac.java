package grundy.mutation;

import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles and loads a class in memory, which costs a tenth of starting a JVM for it. */
final class Javac {
  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);

  Javac() throws IOException {
    files.setLocation(StandardLocation.CLASS_PATH, List.of());
  }

  /** Empty if the source does not compile. */
  Optional<Class<?>> load(String className, String source) throws ClassNotFoundException {
    Map<String, ByteArrayOutputStream> classes = new HashMap<>();
    if (!task(className, source, classes).call()) {
      return Optional.empty();
    }
    ClassLoader loader =
        new ClassLoader(ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!classes.containsKey(name)) {
              throw new ClassNotFoundException(name);
            }
            byte[] bytes = classes.get(name).toByteArray();
            return defineClass(name, bytes, 0, bytes.length);
          }
        };
    return Optional.of(loader.loadClass(className));
  }

  JavacTask task(String className, String source, Map<String, ByteArrayOutputStream> classes) {
    JavaFileObject file =
        new SimpleJavaFileObject(
            URI.create("memory:/" + className + ".java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreErrors) {
            return source;
          }
        };
    JavaFileManager inMemory =
        new ForwardingJavaFileManager<>(files) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/" + name), kind) {
              @Override
              public OutputStream openOutputStream() {
                return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
              }
            };
          }
        };
    List<String> options = List.of("-proc:none", "--limit-modules", "java.base");
    return (JavacTask)
        compiler.getTask(
            Writer.nullWriter(), inMemory, diagnostic -> {}, options, null, List.of(file));
  }
}
