package grundy.engine.run.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** What the judge and the child say to each other. A message is a length and a list of strings. */
public final class Protocol {
  /** From the child: the JVM is up, and no user code has been loaded. */
  public static final String READY = "ready";

  /**
   * From the judge: run the program as this JVM's only one. Then the class, the name of the file
   * that holds its output or nothing, whether all of its standard error is wanted, and its
   * arguments.
   */
  public static final String RUN_ALONE = "alone";

  /** The same, in a working folder that the program may only read. */
  public static final String RUN_READ_ONLY = "read-only";

  /** From the judge: run the program and stay for more. Then the same fields. */
  public static final String RUN_SHARED = "shared";

  /** From the judge, between shared runs: the program's file holds another program now. */
  public static final String NEXT_PROGRAM = "next program";

  /** From the judge, to a spare: warm up until the next message. */
  public static final String REHEARSE = "rehearse";

  /** From the child: the program is loaded. A failure up to here is not the program's. */
  public static final String STARTED = "started";

  /**
   * From the child: an uncaught exception. Then its class, its message, whether memory ran out, and
   * a class and a line for the frame that threw and for each of the program's frames.
   */
  public static final String CRASHED = "crashed";

  /** From the child, with the fields of {@link #CRASHED}: it reached outside its own folder. */
  public static final String TRESPASSED = "trespassed";

  /** From a shared child: the program called System.exit. Then the status. */
  public static final String EXITED = "exited";

  /** From the child: standard output could not be written, which a PrintStream would hide. */
  public static final String DISK_FULL = "disk full";

  /** From a shared child: the program ended with all its threads. Then its standard error. */
  public static final String DONE = "done";

  /** From the child: about to exit, so measure now. Then whether the input is untouched. */
  public static final String EXITING = "exiting";

  /** From the judge: the answer to {@link #EXITING}. */
  public static final String MEASURED = "measured";

  /** From the judge: time has run out, so say where the program is. */
  public static final String SAMPLE_STACKS = "sample stacks";

  /**
   * From the child, {@link #STACK_SAMPLES} times: a thread's name, the JDK's method that it is in,
   * whether it is blocked, and a class and a line for each of the program's frames.
   */
  public static final String STACK = "stack";

  /**
   * From the judge: load JUnit. Then the stack, the engines and the libraries. The answer is
   * STARTED.
   */
  public static final String OPEN_TESTS = "open tests";

  public static final String JUPITER = "jupiter";
  public static final String VINTAGE = "vintage";

  /** From the judge: run the tests that the input lists, a line each, as one set. */
  public static final String RUN_TESTS = "run tests";

  /** From the child, with the test's place in that list. */
  public static final String TEST_STARTED = "test started";

  /** From the child: no test is running, though the last one will start again. */
  public static final String TEST_PAUSED = "test paused";

  /**
   * From the child: the test's place, its {@link TestStatus}, the invocation that failed, the
   * expected and the actual value, what it printed, and the fields of {@link #CRASHED} if it threw.
   */
  public static final String TEST_ENDED = "test ended";

  /** From the child: the set is over. Then whether it left no thread running. */
  public static final String TESTS_DONE = "tests done";

  /** The system property that a test's member sets when it was reached, but did not compile. */
  public static final String UNBUILT_PROPERTY = "grundy.unbuilt";

  /** How a test ended. */
  public enum TestStatus {
    PASSED,
    /** An assertion failed. */
    FAILED,
    THREW,
    /** It passed a limit that the test itself sets. */
    TIMED_OUT,
    /** An assumption failed, or a condition skipped it. */
    ABORTED,
    /** It reached code that did not compile. */
    UNBUILT,
    /** JUnit did not find it, or it had no invocation. */
    ABSENT
  }

  public static final int STACK_SAMPLES = 5;
  public static final String FILES_FOLDER = "files";

  /** Beside the program's jar. */
  public static final String RESOURCES_FOLDER = "resources";

  public static final String SOCKET_FILE = "control";
  public static final String PROGRAM_FILE = "program.jar";
  public static final String INPUT_FILE = "input";
  public static final String STANDARD_OUTPUT_FILE = "stdout";

  public static final int KEPT_ERROR_BYTES = 64 << 10;
  public static final int MAX_MESSAGE_BYTES = 4 * KEPT_ERROR_BYTES;

  /** The class that records a generator's choices. It comes with the program, if at all. */
  static final String CHOICES_CLASS = "grundy.engine.run.child.Choices";

  /** What a shared run throws in place of exiting. It comes with the program too. */
  static final String EXIT_CLASS = "grundy.engine.run.child.SharedCalls";

  /** What the guard of an unconfined program reports with. So does this. */
  static final String TRESPASS_CLASS = "grundy.engine.run.child.AccessGuard";

  /** The system property that tells that guard of a {@link #RUN_READ_ONLY}. */
  static final String READ_ONLY_PROPERTY = "grundy.readOnly";

  private Protocol() {}

  /** The classes that the child's class path must hold, nested ones apart. */
  public static List<Class<?>> childClasses() {
    return List.of(
        Child.class,
        Protocol.class,
        JudgeSocket.class,
        ProgramLoader.class,
        LoadedProgram.class,
        CrashReporter.class,
        StackSampler.class,
        Rehearsal.class,
        CappedStream.class);
  }

  /** Those that only a JVM which runs tests needs. */
  public static List<Class<?>> testClasses() {
    return List.of(TestChild.class, TestFramework.class);
  }

  public static ByteBuffer encode(List<String> message) {
    List<byte[]> fields = new ArrayList<>();
    int length = 0;
    for (String field : message) {
      byte[] bytes = field.getBytes(UTF_8);
      fields.add(bytes);
      length += Integer.BYTES + bytes.length;
    }
    ByteBuffer buffer = ByteBuffer.allocate(Integer.BYTES + length).putInt(length);
    for (byte[] field : fields) {
      buffer.putInt(field.length).put(field);
    }
    return buffer.flip();
  }

  /**
   * Takes one message from the front of a buffer that is being filled.
   *
   * @return an empty list while the message is incomplete
   * @throws IllegalArgumentException if the bytes are no message
   */
  public static List<String> decode(ByteBuffer received) {
    List<String> message = new ArrayList<>();
    if (received.position() < Integer.BYTES) {
      return message;
    }
    int end = Integer.BYTES + within(received.getInt(0), MAX_MESSAGE_BYTES - Integer.BYTES);
    if (received.position() < end) {
      return message;
    }
    received.flip().getInt();
    while (end - received.position() >= Integer.BYTES) {
      byte[] field = new byte[within(received.getInt(), end - received.position())];
      received.get(field);
      message.add(new String(field, UTF_8));
    }
    received.position(end).compact();
    return message;
  }

  private static int within(int length, int max) {
    if (length < 0 || length > max) {
      throw new IllegalArgumentException("a length of " + length);
    }
    return length;
  }
}
