package grundy.engine.run.child;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** One copy of a program's classes, with statics of its own. */
class ProgramLoader extends ClassLoader implements Thread.UncaughtExceptionHandler {
  private final Map<String, byte[]> classes;
  private final File resources;
  private final CrashReporter reporter;

  ProgramLoader(
      ClassLoader parent, Map<String, byte[]> classes, File resources, CrashReporter reporter) {
    super(parent);
    this.classes = classes;
    this.resources = resources;
    this.reporter = reporter;
  }

  static Map<String, byte[]> readClasses(String jar) throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    try (ZipFile zip = new ZipFile(jar)) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = entry.getName().substring(0, entry.getName().lastIndexOf('.'));
        classes.put(name.replace('/', '.'), zip.getInputStream(entry).readAllBytes());
      }
    }
    return classes;
  }

  /** How a guard among the program's classes reaches the judge. */
  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    reporter.uncaughtException(thread, thrown);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    if (bytes == null) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded == null ? defineClass(name, bytes, 0, bytes.length) : loaded;
    }
  }

  @Override
  protected @Nullable URL findResource(String name) {
    try {
      Path file = resources.toPath().resolve(name).normalize();
      return file.startsWith(resources.toPath()) && Files.exists(file)
          ? file.toUri().toURL()
          : null;
    } catch (IOException | InvalidPathException e) {
      return null;
    }
  }

  @Override
  protected Enumeration<URL> findResources(String name) {
    URL found = findResource(name);
    return Collections.enumeration(found == null ? List.of() : List.of(found));
  }
}
