package grundy.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.run.RunFacts;
import grundy.engine.run.RunFacts.Breach;
import grundy.engine.run.RunFacts.Crash;
import grundy.io.Bytes;
import grundy.problem.Limits;
import grundy.problem.Verdict;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The order of verdicts, from made-up facts. */
class ClassifierTest {
  private static final Crash THROWN =
      new Crash(
          "java.lang.IllegalStateException",
          "no move",
          false,
          List.of(
              new RunFacts.Frame("Driver", 3),
              new RunFacts.Frame("Nim$Pile", 12),
              new RunFacts.Frame("Nim", 30)));
  private static final Crash NO_MEMORY =
      new Crash("java.lang.OutOfMemoryError", "", true, List.of());

  private final Classifier classifier =
      new Classifier(Map.of("Nim", "Nim.java", "Nim$Pile", "Nim.java"), Limits.DEFAULT);

  @ParameterizedTest
  @CsvSource({
    "HEAP, MLE, its 512 MiB of heap",
    "PROCESS_MEMORY, MLE, grew past 512 MiB plus",
    "THREADS, MLE, over 256 threads",
    "CPU, TLE, more than 4 s of CPU time",
    "IDLE, TLE, wall-clock limit of 7 s",
    "OUTPUT, OLE, more than 32 MiB"
  })
  void aLimitWinsOverThoseAfterItAndOverACrash(Breach breach, Verdict verdict, String words) {
    Outcome outcome = classify(EnumSet.range(breach, Breach.OUTPUT), 1, THROWN).orElseThrow();

    assertThat(outcome.verdict()).isEqualTo(verdict);
    assertThat(outcome.reason()).contains(words);
  }

  @Test
  void runningOutOfMemoryIsMleEvenAfterTheTimeLimit() {
    assertThat(classify(Set.of(Breach.CPU), 1, NO_MEMORY))
        .map(Outcome::verdict)
        .contains(Verdict.MLE);
  }

  @Test
  void aCrashIsPlacedAtTheInnermostLineOfTheUsersOwn() {
    Outcome outcome = classify(Set.of(), 0, THROWN).orElseThrow();

    assertThat(outcome.verdict()).isEqualTo(Verdict.RE);
    assertThat(outcome.reason())
        .isEqualTo("Nim.java:12 threw java.lang.IllegalStateException: no move");
    assertThat(outcome.thrownAt().line()).isEqualTo(12);
  }

  @Test
  void aStatusOtherThanZeroIsAnError() {
    assertThat(classify(Set.of(), 3, null))
        .map(Outcome::reason)
        .contains("it ended with exit status 3");
  }

  @Test
  void aRunThatEndsWellIsLeftToTheChecker() {
    assertThat(classify(Set.of(), 0, null)).isEmpty();
  }

  private Optional<Outcome> classify(Set<Breach> breaches, int status, Crash crash) {
    Bytes nothing = Bytes.of("");
    return classifier.classify(
        new RunFacts(
            0, 0, 0, false, breaches, status, crash, null, false, nothing, nothing, "", null));
  }
}
