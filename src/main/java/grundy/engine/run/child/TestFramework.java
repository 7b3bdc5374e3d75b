package grundy.engine.run.child;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** JUnit, as seen by the classes that cannot name it. Each test is known by its place in a list. */
public interface TestFramework {
  /** The class that implements it, in the libraries' loader. It takes the engines to start. */
  String JUNIT = "grundy.engine.run.junit.JunitLauncher";

  /** The classes that must be beside it. They cannot be loaded to ask for their nested ones. */
  List<String> CLASSES =
      List.of(JUNIT, "grundy.engine.run.junit.JunitEvents", "grundy.engine.run.junit.JunitWarmUp");

  /** Is told how the tests go. */
  interface Listener {
    void started(int test);

    /** One of its invocations is over, and another is to come. */
    void paused();

    /**
     * All its invocations are over.
     *
     * @param values the name of the invocation that failed, what it expected, and what it got
     */
    void ended(
        int test, Protocol.TestStatus status, List<String> values, @Nullable Throwable thrown);
  }

  /** Each test is the binary names of its classes, the outermost first, and its method's name. */
  void run(List<List<String>> tests, ClassLoader classes, Listener listener);
}
