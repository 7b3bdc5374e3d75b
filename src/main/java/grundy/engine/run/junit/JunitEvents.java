package grundy.engine.run.junit;

import grundy.engine.run.child.Protocol.TestStatus;
import grundy.engine.run.child.TestFramework;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;
import org.opentest4j.TestAbortedException;

/**
 * Turns JUnit's tree of events into one ending for each test method. A method has a node in that
 * tree, with its invocations below, or a node for each set of its class's parameters.
 */
final class JunitEvents implements TestExecutionListener {
  private static final Pattern COMPARED =
      Pattern.compile("(?s)expected: ?(?:[\\w.$]+)?<(.*)> but was: ?(?:[\\w.$]+)?<(.*)>$");
  private static final Pattern TIMED_OUT =
      Pattern.compile(
          "(?s).*(execution (timed out after|exceeded timeout of)|timed out after) \\d+ .*");

  private final Map<String, Integer> numberByMethod;
  private final TestFramework.Listener listener;

  private final Map<TestIdentifier, Integer> nodes = new HashMap<>();
  private final Set<TestIdentifier> pending = new HashSet<>();
  private final Set<Integer> unended;
  private final Set<Integer> passedOnce = new HashSet<>();
  private final Map<Integer, Throwable> failures = new HashMap<>();
  private final Map<Integer, String> failedAs = new HashMap<>();
  private final Set<Integer> aborted = new HashSet<>();

  /** Of a node that is no test's, such as the one that says that a class cannot run. */
  private @Nullable Throwable stray;

  JunitEvents(Map<String, Integer> numberByMethod, TestFramework.Listener listener) {
    this.numberByMethod = numberByMethod;
    this.listener = listener;
    this.unended = new TreeSet<>(numberByMethod.values());
  }

  @Override
  public void testPlanExecutionStarted(TestPlan plan) {
    plan.getRoots().forEach(root -> register(plan, root));
  }

  private void register(TestPlan plan, TestIdentifier node) {
    dynamicTestRegistered(node);
    plan.getChildren(node).forEach(child -> register(plan, child));
  }

  @Override
  public void dynamicTestRegistered(TestIdentifier node) {
    if (nodeAbove(node) == null && node.getSource().orElse(null) instanceof MethodSource method) {
      Integer number = numberByMethod.get(method.getClassName() + "#" + method.getMethodName());
      if (number != null) {
        nodes.put(node, number);
        pending.add(node);
      }
    }
  }

  /** The method's node that this one is or lies in. */
  private @Nullable TestIdentifier nodeAbove(TestIdentifier node) {
    return nodes.keySet().stream().filter(above -> holds(above, node)).findAny().orElse(null);
  }

  private static boolean holds(TestIdentifier above, TestIdentifier node) {
    return node.getUniqueIdObject().hasPrefix(above.getUniqueIdObject());
  }

  @Override
  public void executionStarted(TestIdentifier node) {
    if (nodes.containsKey(node)) {
      listener.started(nodes.get(node));
    }
  }

  @Override
  public void executionSkipped(TestIdentifier node, @Nullable String reason) {
    executionFinished(
        node, TestExecutionResult.aborted(new TestAbortedException("it was skipped: " + reason)));
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    TestIdentifier method = nodeAbove(node);
    if (method != null) {
      note(Objects.requireNonNull(nodes.get(method)), node, result);
    } else {
      stray = stray == null ? result.getThrowable().orElse(null) : stray;
    }
    for (TestIdentifier over : pending.stream().filter(each -> holds(node, each)).toList()) {
      int number = Objects.requireNonNull(nodes.get(over));
      if (method == null) {
        // Its class failed before it could start.
        note(
            number,
            over,
            result.getThrowable().isPresent() ? result : TestExecutionResult.aborted(null));
      }
      pending.remove(over);
      if (pending.stream().map(nodes::get).anyMatch(Integer.valueOf(number)::equals)) {
        listener.paused();
      } else {
        end(number);
      }
    }
  }

  private void note(int number, TestIdentifier node, TestExecutionResult result) {
    if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
      if (node.isTest()) {
        passedOnce.add(number);
      }
    } else if (!failures.containsKey(number)) {
      failures.put(
          number,
          result.getThrowable().orElseGet(() -> new TestAbortedException("it did not run")));
      failedAs.put(number, node.getDisplayName());
      if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
        aborted.add(number);
      }
    }
  }

  /** Ends the tests that JUnit never spoke of. */
  void endTheRest() {
    for (int number : List.copyOf(unended)) {
      if (stray != null) {
        failures.putIfAbsent(number, stray);
      }
      passedOnce.remove(number);
      end(number);
    }
  }

  private void end(int number) {
    unended.remove(number);
    Throwable thrown = failures.get(number);
    List<String> values = new ArrayList<>(List.of(failedAs.getOrDefault(number, "")));
    values.addAll(thrown == null ? List.of("", "") : compared(thrown));
    listener.ended(number, status(number, thrown), values, thrown);
  }

  private TestStatus status(int number, @Nullable Throwable thrown) {
    if (thrown == null) {
      return passedOnce.contains(number) ? TestStatus.PASSED : TestStatus.ABSENT;
    } else if (aborted.contains(number)) {
      return TestStatus.ABORTED;
    }
    String type = thrown.getClass().getName();
    boolean ofJunit =
        thrown instanceof AssertionFailedError
            || type.matches(".*\\.(Timeout|TestTimedOut)Exception");
    if (ofJunit && TIMED_OUT.matcher(String.valueOf(thrown.getMessage())).matches()) {
      return TestStatus.TIMED_OUT;
    }
    // JUnit 4 reports the wrong one of an expected exception as a plain Exception.
    boolean unexpected =
        type.equals("java.lang.Exception")
            && String.valueOf(thrown.getMessage()).startsWith("Unexpected exception, expected<");
    return thrown instanceof AssertionError || unexpected ? TestStatus.FAILED : TestStatus.THREW;
  }

  /** What was expected and what came, or two empty texts. */
  private static List<String> compared(Throwable thrown) {
    if (thrown instanceof MultipleFailuresError all && all.hasFailures()) {
      return compared(all.getFailures().get(0));
    } else if (thrown instanceof AssertionFailedError failed
        && failed.isExpectedDefined()
        && failed.isActualDefined()) {
      return List.of(
          failed.getExpected().getStringRepresentation(),
          failed.getActual().getStringRepresentation());
    }
    Matcher said = COMPARED.matcher(String.valueOf(thrown.getMessage()));
    return thrown instanceof AssertionError && said.find()
        ? List.of(said.group(1), said.group(2))
        : List.of("", "");
  }
}
