package grundy.engine.run.child;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** One copy of a program's classes, with statics of its own. */
final class LoadedProgram extends ClassLoader implements Thread.UncaughtExceptionHandler {
  private final Map<String, byte[]> classes;
  private final File resources;
  private final Class<?> mainClass;
  private final Method main;
  private final CrashReporter reporter;

  /** Finds the entry point without running any of the program's code. */
  LoadedProgram(
      Map<String, byte[]> classes, File resources, String mainClass, CrashReporter reporter)
      throws ReflectiveOperationException {
    super(getPlatformClassLoader());
    this.classes = classes;
    this.resources = resources;
    this.reporter = reporter;
    this.mainClass = Class.forName(mainClass, false, this);
    this.main = findMain(this.mainClass);
    main.setAccessible(true);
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

  /** Runs main on this thread, and throws what it throws. */
  void run(String[] arguments) throws Throwable {
    Thread.currentThread().setContextClassLoader(this);
    try {
      Class.forName(mainClass.getName(), true, this);
      Object receiver = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = mainClass.getDeclaredConstructor();
        constructor.setAccessible(true);
        receiver = constructor.newInstance();
      }
      main.invoke(
          receiver, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
    } catch (InvocationTargetException e) {
      throw e.getCause() == null ? e : e.getCause();
    }
  }

  /** Has a generator's random choices written out, once all its threads have ended. */
  void finish() {
    Class<?> choices = findLoadedClass(Protocol.CHOICES_CLASS);
    try {
      if (choices != null) {
        choices.getMethod("finish").invoke(null);
      }
    } catch (ReflectiveOperationException e) {
      // Without a record, the input is only not shrunk.
    }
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

  /** As the launcher does: a main that takes the arguments comes before one that takes nothing. */
  private static Method findMain(Class<?> mainClass) throws NoSuchMethodException {
    List<Method> methods = new ArrayList<>();
    for (Class<?> type = mainClass;
        type != null && type != Object.class;
        type = type.getSuperclass()) {
      Collections.addAll(methods, type.getDeclaredMethods());
    }
    Method found = pickMain(methods);
    if (found == null || found.getParameterCount() == 0) {
      // Only now look at default methods: listing every public method is slow.
      Collections.addAll(methods, mainClass.getMethods());
      found = pickMain(methods);
    }
    if (found == null) {
      throw new NoSuchMethodException(mainClass.getName() + ".main");
    }
    return found;
  }

  private static @Nullable Method pickMain(List<Method> methods) {
    Method withoutArguments = null;
    for (Method method : methods) {
      if (method.getName().equals("main") && !Modifier.isPrivate(method.getModifiers())) {
        if (method.getParameterCount() == 1 && method.getParameterTypes()[0] == String[].class) {
          return method;
        } else if (method.getParameterCount() == 0 && withoutArguments == null) {
          withoutArguments = method;
        }
      }
    }
    return withoutArguments;
  }
}
