package grundy.engine.run.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.ForkJoinWorkerThread;
import org.jspecify.annotations.Nullable;

/** Runs one set of a teacher's tests after another, each on a new copy of all the classes. */
final class TestChild implements TestFramework.Listener {
  private static final long LISTEN_MILLIS = 20;

  /** For a thread that was told to stop, and for JUnit's own. */
  private static final long THREAD_GRACE_MILLIS = 50;

  private static final int KEPT_PRINTED_BYTES = 8 << 10;
  private static final int MAX_VALUE_LENGTH = 8_000;

  private final File folder;
  private final JudgeSocket judge;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private Map<String, byte[]> classes = Map.of();
  private long stackBytes;

  TestChild(File folder, JudgeSocket judge) {
    this.folder = folder;
    this.judge = judge;
  }

  /** Takes the stack in MiB, the engines, and then the libraries' names in the child's folder. */
  void serve(List<String> opening)
      throws IOException, ReflectiveOperationException, InterruptedException {
    stackBytes = Long.parseLong(opening.get(0)) << 20;
    List<URL> jars = new ArrayList<>();
    for (String name : opening.subList(2, opening.size())) {
      jars.add(new File(System.getProperty("java.class.path"), name).toURI().toURL());
    }
    ClassLoader libraries = new URLClassLoader(jars.toArray(new URL[0]));
    Thread.currentThread().setContextClassLoader(libraries);
    TestFramework junit =
        libraries
            .loadClass(TestFramework.JUNIT)
            .asSubclass(TestFramework.class)
            .getConstructor(String.class)
            .newInstance(opening.get(1));
    judge.send(List.of(Protocol.STARTED));

    judge.awaitCommand();
    String jar = new File(folder, Protocol.PROGRAM_FILE).getPath();
    classes = ProgramLoader.readClasses(jar);
    System.setProperty("java.class.path", jar);
    Runtime.getRuntime().addShutdownHook(new Thread(this::reportExit, "grundy-exit"));
    while (true) {
      runSet(junit, libraries);
      judge.awaitCommand();
    }
  }

  private void runSet(TestFramework junit, ClassLoader libraries)
      throws IOException, InterruptedException {
    List<List<String>> tests = new ArrayList<>();
    for (String line : Files.readAllLines(new File(folder, Protocol.INPUT_FILE).toPath())) {
      tests.add(List.of(line.split(" ", -1)));
    }
    Child.copyInto(new File(folder, Protocol.FILES_FOLDER), new File("").getAbsoluteFile());
    Properties properties = (Properties) System.getProperties().clone();
    Locale locale = Locale.getDefault();
    Set<Thread> before = threads();
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(new PrintStream(new Printed(), true, UTF_8));
    System.setErr(System.out);
    Thread.setDefaultUncaughtExceptionHandler(null);

    CrashReporter reporter = new CrashReporter(judge, classes.keySet());
    ClassLoader loader =
        new ProgramLoader(
            libraries, classes, new File(folder, Protocol.RESOURCES_FOLDER), reporter);
    loader.setDefaultAssertionStatus(true);
    Thread running = new Thread(null, () -> junit.run(tests, loader, this), "main", stackBytes);
    running.setContextClassLoader(loader);
    running.setUncaughtExceptionHandler(reporter);
    running.start();
    for (running.join(LISTEN_MILLIS); running.isAlive(); running.join(LISTEN_MILLIS)) {
      if (judge.listenFor(Protocol.SAMPLE_STACKS)) {
        StackSampler.report(judge, classes.keySet(), Protocol.STACK_SAMPLES);
      }
    }
    System.setProperties(properties);
    Locale.setDefault(locale);
    TimeZone.setDefault(null);
    judge.send(List.of(Protocol.TESTS_DONE, Boolean.toString(leftNoThread(before))));
  }

  private static Set<Thread> threads() {
    Thread[] all = new Thread[Thread.activeCount() + 16];
    return new HashSet<>(Arrays.asList(all).subList(0, Thread.enumerate(all)));
  }

  /** An idle worker of a parallel stream's pool does no harm. */
  private static boolean leftNoThread(Set<Thread> before) throws InterruptedException {
    for (Thread thread : threads()) {
      boolean idle =
          thread instanceof ForkJoinWorkerThread worker && worker.getPool().isQuiescent();
      if (!idle && !before.contains(thread)) {
        thread.join(THREAD_GRACE_MILLIS);
        if (thread.isAlive()) {
          return false;
        }
      }
    }
    return true;
  }

  private void reportExit() {
    StackSampler.report(judge, classes.keySet(), Protocol.STACK_SAMPLES);
    judge.send(List.of(Protocol.EXITING));
  }

  @Override
  public void started(int test) {
    judge.send(List.of(Protocol.TEST_STARTED, Integer.toString(test)));
  }

  @Override
  public void paused() {
    judge.send(List.of(Protocol.TEST_PAUSED));
  }

  @Override
  public void ended(
      int test, Protocol.TestStatus status, List<String> values, @Nullable Throwable thrown) {
    String unbuilt = System.clearProperty(Protocol.UNBUILT_PROPERTY);
    for (Throwable link : CrashReporter.chainOf(thrown)) {
      if (link instanceof LinkageError
          && String.valueOf(link.getMessage()).startsWith(Protocol.UNBUILT_PROPERTY)) {
        unbuilt = String.valueOf(link.getMessage()).substring(Protocol.UNBUILT_PROPERTY.length());
      }
    }
    List<String> message = new ArrayList<>(List.of(Protocol.TEST_ENDED, Integer.toString(test)));
    message.add((unbuilt == null ? status : Protocol.TestStatus.UNBUILT).name());
    for (String value : unbuilt == null ? values : List.of("", CrashReporter.cut(unbuilt), "")) {
      message.add(value.substring(0, Math.min(value.length(), MAX_VALUE_LENGTH)));
    }
    message.add(printed.toString(UTF_8));
    printed.reset();
    if (thrown != null) {
      // A failed assertion says more than the exception that it did not expect.
      boolean outermost = status != Protocol.TestStatus.THREW;
      message.addAll(new CrashReporter(judge, classes.keySet()).describe(thrown, outermost));
    }
    judge.send(message);
  }

  /** Keeps the start of what each test prints. */
  private final class Printed extends OutputStream {
    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      printed.write(
          bytes, offset, Math.max(0, Math.min(length, KEPT_PRINTED_BYTES - printed.size())));
    }
  }
}
