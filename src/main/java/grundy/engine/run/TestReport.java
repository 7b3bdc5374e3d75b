package grundy.engine.run;

import grundy.engine.run.child.Protocol;
import grundy.engine.run.child.Protocol.TestStatus;
import grundy.io.Bytes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the child has said of one set of tests, and what each was measured to use. */
final class TestReport {
  private static final int VALUES = 7;

  private final Map<Integer, List<String>> endings = new HashMap<>();
  private final Map<Integer, long[]> cpuAndWall = new HashMap<>();

  /** The test that is running, or -1. */
  int running = -1;

  boolean done;
  boolean leftNoThread;

  /** Says whether the message ends one stretch of the run, and begins another. */
  boolean take(List<String> message, RunMonitor stretch) {
    String kind = message.isEmpty() ? "" : message.get(0);
    int number =
        message.size() > 1 && message.get(1).matches("\\d{1,6}")
            ? Integer.parseInt(message.get(1))
            : -1;
    boolean ended = kind.equals(Protocol.TEST_ENDED) && message.size() >= VALUES;
    if (!ended
        && !List.of(Protocol.TEST_STARTED, Protocol.TEST_PAUSED, Protocol.TESTS_DONE)
            .contains(kind)) {
      return false;
    }
    stretch.sample();
    long[] used = cpuAndWall.computeIfAbsent(running, key -> new long[2]);
    used[0] += stretch.cpuMillis();
    used[1] += stretch.wallMillis();
    if (stretch.breaches().isEmpty()) {
      running = kind.equals(Protocol.TEST_STARTED) ? number : -1;
      done = kind.equals(Protocol.TESTS_DONE);
      leftNoThread = done && message.contains("true");
      if (ended) {
        endings.put(number, message);
      }
    }
    return stretch.breaches().isEmpty();
  }

  /** Nothing if the test has not ended. {@code whole} is the run of its set. */
  Optional<TestFacts> factsOf(int test, RunFacts whole) {
    List<String> said = endings.get(test);
    if (said == null) {
      return Optional.empty();
    }
    long[] used = cpuAndWall.getOrDefault(test, new long[2]);
    RunFacts.Crash thrown =
        said.size() >= VALUES + 3
            ? ChildReport.crashOf(said.subList(VALUES - 1, said.size()))
            : null;
    RunFacts run =
        new RunFacts(
            used[0],
            used[1],
            whole.memoryKib(),
            true,
            Set.of(),
            0,
            thrown,
            null,
            false,
            Bytes.of(""),
            Bytes.of(""),
            said.get(6),
            whole.machineTrouble());
    return Stream.of(TestStatus.values())
        .filter(status -> status.name().equals(said.get(2)))
        .findAny()
        .map(status -> new TestFacts(status, said.get(3), said.get(4), said.get(5), run));
  }
}
