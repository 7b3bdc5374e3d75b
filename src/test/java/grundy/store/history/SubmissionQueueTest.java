package grundy.store.history;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.compile.SourceFile;
import grundy.engine.judge.GradeResult;
import grundy.problem.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubmissionQueueTest {
  private static final Set<String> KNOWN = Set.of("nim-game");

  private History history;
  private SubmissionQueue queue;

  @BeforeEach
  void open(@TempDir Path home) {
    history = History.open(home).of(new Account("week2", 1));
    queue = history.openQueue();
  }

  @AfterEach
  void close() {
    queue.close();
    history.close();
  }

  @Test
  void peopleTakeTurnsAndRegradingsComeLast() {
    add(1);
    finishNext(Verdict.WA, 0.4);
    assertThat(queue.regrade("nim-game")).isEqualTo(1);
    Stream.of(1, 1, 1, 2, 2, 3).forEach(this::add);

    assertThat(Stream.generate(() -> finishNext(Verdict.AC, 1)).limit(7))
        .containsExactly(5L, 7L, 2L, 6L, 3L, 4L, 1L);
    assertThat(queue.take(KNOWN, false)).isEmpty();
  }

  @Test
  void aRegradingKeepsTheEarlierVerdictAndAFailedOneTheEarlierMark() {
    add(1);
    finishNext(Verdict.WA, 0.4);
    queue.regrade("nim-game");
    assertThat(queue.cancel(1, Gradings.of(Verdict.SKIPPED)))
        .as("a student cannot stop it")
        .isFalse();
    assertThat(history.find(1).orElseThrow().sources().get(0).text()).isEqualTo("class Mine {}");
    finishNext(Verdict.JE, 0);
    assertThat(attempts()).extracting(Attempt::share).containsExactly(0.4);
    assertThat(history.resultOf(attempts().get(0)).verdict()).isEqualTo(Verdict.WA);

    queue.regrade("nim-game");
    finishNext(Verdict.AC, 1);
    assertThat(attempts()).extracting(Attempt::share).containsExactly(1.0);
    assertThat(history.earlierResults(1))
        .extracting(GradeResult::verdict)
        .containsExactly(Verdict.WA, Verdict.JE);
  }

  @Test
  void aStoppedSubmissionTakesNoLaterResultAndIsNoAttempt() {
    add(1);
    try (SubmissionQueue.Claim claim = queue.take(KNOWN, false).orElseThrow()) {
      assertThat(queue.cancel(1, Gradings.of(Verdict.SKIPPED))).isTrue();
      claim.finish(Gradings.NIM.judged(), Gradings.of(Verdict.AC), 1, "basis");
    }
    assertThat(history.find(1).orElseThrow().entry().verdict()).isEqualTo(Verdict.SKIPPED);
    assertThat(attempts()).isEmpty();
    assertThat(queue.regrade("nim-game")).isZero();
  }

  @Test
  void anotherAssignmentsServerTakesNothing() {
    add(1);
    try (SubmissionQueue practice = history.of(Account.OWNER).openQueue()) {
      assertThat(practice.take(KNOWN, false)).isEmpty();
    }
  }

  private List<Attempt> attempts() {
    return history.markRecords().of(List.of(1L)).apply(1L).attempts();
  }

  private void add(int person) {
    assertThat(
            queue.add(
                person,
                "nim-game",
                Gradings.NIM.judged(),
                List.of(new SourceFile("Mine.java", "class Mine {}")),
                false,
                9))
        .isPresent();
  }

  private long finishNext(Verdict verdict, double share) {
    try (SubmissionQueue.Claim claim =
        queue.take(KNOWN, false).or(() -> queue.take(KNOWN, true)).orElseThrow()) {
      claim.finish(Gradings.NIM.judged(), Gradings.of(verdict), share, "basis");
      return claim.id();
    }
  }
}
