package grundy.games;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeResult;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.io.Bytes;
import grundy.problem.Problem;
import grundy.problem.Score;
import grundy.problem.Verdict;
import grundy.store.cache.CaseCache;
import grundy.testing.Lab;
import grundy.testing.Slow;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Grades the solutions under src/test/submissions/problems, each of which is filed by the verdict
 * that it must get. The slow tier grades every one at its problem's own limits, and every fourth in
 * fresh JVMs too.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SubmissionsTest {

  private final Machine machine = Lab.machine(SandboxMode.AUTO);

  private CaseCache cache;

  /** Generating and solving the largest cases takes longer than most gradings of them. */
  private Problem cached(Problem problem) {
    return problem.withCases(
        seed ->
            problem.cases(seed).stream()
                .map(
                    each ->
                        each.withData(
                            () -> cache.get(problem.id() + " " + each.name(), each.data())))
                .toList());
  }

  @BeforeAll
  void open(@TempDir Path folder) {
    cache = new CaseCache(folder, CaseCache.MAX_BYTES);
  }

  @AfterAll
  void close() {
    machine.close();
  }

  static List<Path> all() {
    return Lab.samples("problems");
  }

  /** The first wrong answer of every problem. */
  static List<Path> oneOfEachProblem() {
    Set<String> seen = new HashSet<>();
    return all().stream()
        .filter(file -> Lab.filedUnder(file) == Verdict.WA && seen.add(problemOf(file).id()))
        .toList();
  }

  private static Problem problemOf(Path file) {
    return Catalog.find(file.getName(file.getNameCount() - 3).toString());
  }

  @ParameterizedTest
  @MethodSource("oneOfEachProblem")
  void getsItsFoldersVerdict(Path file) throws InterruptedException {
    gradeAsFiled(file, /* fresh= */ false, Purpose.VERDICT);
  }

  @Slow
  @ParameterizedTest
  @MethodSource("all")
  void getsItsFoldersVerdictInSharedJvmsAndInFreshOnes(Path file) throws InterruptedException {
    // Shrinking a time-out waits for the limit again and again.
    Purpose purpose = Lab.filedUnder(file) == Verdict.TLE ? Purpose.VERDICT : Purpose.FEEDBACK;
    GradeResult shared = gradeAsFiled(file, /* fresh= */ false, purpose);

    assertEarnsNoGroupThatHoldsItsFailingInput(file, shared);
    // A time-out was itself found in a fresh JVM.
    if (shared.verdict() != Verdict.TLE && all().indexOf(file) % 4 == 0) {
      GradeResult fresh = gradeAsFiled(file, /* fresh= */ true, Purpose.VERDICT);
      assertThat(firstFailure(fresh)).isEqualTo(firstFailure(shared));
    }
  }

  private static void assertEarnsNoGroupThatHoldsItsFailingInput(Path file, GradeResult result) {
    if (result.counterexample() != null) {
      String input = result.counterexample().input();
      GameSet<?> games = (GameSet<?>) problemOf(file).games().orElseThrow();
      assertThat(result.groups())
          .as("%s fails on %s", file, input)
          .filteredOn(group -> group.score().signum() > 0)
          .extracting(Score::name)
          .doesNotContain(games.groupOf(Bytes.of(input)).label());
    }
  }

  private GradeResult gradeAsFiled(Path file, boolean fresh, Purpose purpose)
      throws InterruptedException {
    Problem problem = cached(problemOf(file));

    GradeOptions options =
        GradeOptions.of(purpose, problem.limits())
            .withStopAfter(StopAfter.FAILURE)
            .withFresh(fresh)
            .withJobs(2);
    GradeResult result = Lab.grade(machine, problem, file, options);
    assertThat(result.verdict())
        .as("%s: %s", file, result.message())
        .isEqualTo(Lab.filedUnder(file));
    return result;
  }

  private static Optional<String> firstFailure(GradeResult result) {
    return result.cases().stream().filter(CaseResult::failed).map(CaseResult::name).findFirst();
  }
}
