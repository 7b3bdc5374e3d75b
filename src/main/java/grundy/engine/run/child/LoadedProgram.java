package grundy.engine.run.child;

import java.io.File;
import java.io.FileDescriptor;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** A copy of a program's classes that can be started. */
final class LoadedProgram extends ProgramLoader
    implements Function<Object, Optional<Object>>, IntSupplier {
  private Map<Object, Object> descriptors = Map.of();
  private volatile boolean tookDescriptor;
  private volatile boolean mainEnded;
  private final Class<?> mainClass;
  private final Method main;

  /** Finds the entry point without running any of the program's code. */
  LoadedProgram(
      Map<String, byte[]> classes, File resources, String mainClass, CrashReporter reporter)
      throws ReflectiveOperationException {
    super(getPlatformClassLoader(), classes, resources, reporter);
    this.mainClass = Class.forName(mainClass, false, this);
    this.main = findMain(this.mainClass);
    main.setAccessible(true);
  }

  /** For a shared run, which has streams of its own. */
  void use(FileDescriptor input, FileDescriptor output) {
    descriptors = Map.of(FileDescriptor.in, input, FileDescriptor.out, output);
  }

  /** How a guard among the program's classes gets the run's descriptor for one of the JVM's. */
  @Override
  public Optional<Object> apply(Object standard) {
    tookDescriptor = true;
    return Optional.ofNullable(descriptors.get(standard));
  }

  boolean tookDescriptor() {
    return tookDescriptor;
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

  /** Runs main on this thread, and waits for the threads that it started, as a JVM would. */
  void runToEnd(String[] arguments) throws InterruptedException {
    Thread current = Thread.currentThread();
    try {
      run(arguments);
    } catch (Throwable thrown) {
      uncaughtException(current, thrown);
    }
    mainEnded = true;
    Thread[] threads = new Thread[2];
    while (Thread.enumerate(threads) > 1) {
      threads[threads[0] == current ? 1 : 0].join();
    }
  }

  /** How a guard learns how many threads the program has. */
  @Override
  public int getAsInt() {
    return Thread.activeCount() - (mainEnded ? 1 : 0);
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
