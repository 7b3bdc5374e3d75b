package grundy.engine.stress;

import static grundy.engine.stress.Programs.nim;
import static grundy.engine.stress.StressPlan.UNBOUNDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.engine.build.Role;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.judge.Event;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.Job;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Executable;
import grundy.engine.run.Machine;
import grundy.games.Catalog;
import grundy.io.UnusableInputException;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Size;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import grundy.testing.Slow;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class StressTest {
  private static final Problem NIM = Catalog.find("nim-game");
  private static final StressPlan TINY = new StressPlan(500, UNBOUNDED, Size.TINY, null, null);

  private final Machine machine = Lab.machine(SandboxMode.AUTO);
  private final List<Event> events = new ArrayList<>();

  @AfterAll
  void close() {
    machine.close();
  }

  private static Submission file(String name, String source) {
    return new Submission(List.of(new SourceFile(name, source)));
  }

  private StressResult stress(String source, StressPlan plan) throws InterruptedException {
    return stress(source, plan, NIM.limits(), 1, 2);
  }

  private StressResult stress(String source, StressPlan plan, Limits limits, long seed, int jobs)
      throws InterruptedException {
    GradeOptions options =
        GradeOptions.of(Purpose.FEEDBACK, limits)
            .withSeed(seed)
            .withStopAfter(StopAfter.FAILURE)
            .withJobs(jobs);
    Job job = Job.of(NIM, file("Solution.java", source), options, "stress");
    events.clear();
    return Lab.engine(machine, NIM).stress(job, plan, events::add);
  }

  @Test
  void findingNothingIsCountedAndIsNoProof() throws InterruptedException {
    StressResult result = stress(nim(""), new StressPlan(40, UNBOUNDED, Size.TINY, null, null));

    assertThat(result.grading().verdict()).isEqualTo(Verdict.AC);
    assertThat(result.grading().counterexample()).isNull();
    assertThat(result.grading().message()).contains("40 runs of 200 games", "not a proof");
    assertThat(result.grading().notes()).noneMatch(note -> note.contains("Time ran out"));
    assertThat(events).hasAtLeastOneElementOfType(Event.Searching.class);
  }

  @Test
  void aSearchThatTimeCutsShortSaysSoAndIsRepeatedByRuns() throws InterruptedException {
    StressResult result = stress(nim(""), new StressPlan(UNBOUNDED, 1, null, null, null));

    assertThat(result.runs()).isPositive();
    assertThat(result.grading().notes()).anyMatch(note -> note.startsWith("Time ran out"));
    assertThat(result.grading().command()).matches("stress --runs \\d+");
  }

  @Slow
  @Test
  void theSeedAndThePrintedRunsRepeatASearchWithAnyNumberOfJobs() throws InterruptedException {
    String source = nim("if (n > 20 && max > 90) sum = 0;");
    StressPlan open = new StressPlan(UNBOUNDED, UNBOUNDED, null, null, null);
    StressResult first = stress(source, open, NIM.limits(), 7, 3);
    long runs = Long.parseLong(first.grading().command().replace("stress --runs ", ""));

    StressResult again =
        stress(source, new StressPlan(runs, UNBOUNDED, null, null, null), NIM.limits(), 7, 1);

    assertThat(first.grading().counterexample().input())
        .isEqualTo("1\n21\n" + "0 ".repeat(20) + "91\n");
    assertThat(again)
        .usingRecursiveComparison()
        .ignoringFields("millis", "grading.gradedAt")
        .isEqualTo(first);
  }

  @Slow
  @Test
  void aCrashStaysTheSameCrashThoughSmallerGamesFailOtherwise() throws InterruptedException {
    String source =
        nim("if (n >= 3) throw new Error(); if (n == 1) sum = 1; if (n == 2) sum /= max;");

    StressResult result = stress(source, generated("1 4 5 6 7 8"));

    assertThat(result.grading().verdict()).isEqualTo(Verdict.RE);
    assertThat(result.grading().message()).contains("Solution.java:12 threw java.lang.Error");
    assertThat(result.grading().counterexample().input()).isEqualTo("1\n3\n0 0 0\n");
  }

  @Test
  void runningOutOfMemoryIsFoundAndShrunk() throws InterruptedException {
    StressResult result = stress(nim("if (n >= 2) kept = new long[1 << 30].length;"), TINY);

    assertThat(result.grading().verdict()).isEqualTo(Verdict.MLE);
    assertThat(result.grading().counterexample().input()).isEqualTo("1\n2\n0 0\n");
    assertThat(result.shrunk()).isEqualTo(new StressResult.Shrunk(5, 1));
  }

  @Slow
  @Test
  void runningOutOfTimeIsFoundAndShrunk() throws InterruptedException {
    StressResult result =
        stress(nim("while (n >= 2) kept++;"), TINY, NIM.limits().withCpuMillis(400), 1, 1);

    assertThat(result.grading().verdict()).isEqualTo(Verdict.TLE);
    assertThat(result.grading().counterexample().input()).isEqualTo("1\n2\n0 0\n");
  }

  @Test
  void aBugThatNeedsTwoGamesKeepsTwoAndIsCalledALeak() throws InterruptedException {
    StressResult result = stress(nim("sum = kept ^= sum;"), TINY);

    assertThat(result.grading().counterexample().input()).isEqualTo("2\n1\n1\n1\n0\n");
    assertThat(result.grading().message())
        .contains("state leaks between games")
        .doesNotContain("differently");
  }

  /** One input of a hundred games, so that no run passes or repeats another but by a miracle. */
  @Test
  void aProgramThatTossesACoinIsReportedAsSuch() throws InterruptedException {
    StressResult result =
        stress(
            nim("if (Math.random() < 0.5) sum = sum == 0 ? 1 : 0;"),
            generated("100" + " 1 1".repeat(100)));

    assertThat(result.grading().verdict()).isEqualTo(Verdict.WA);
    assertThat(result.grading().message())
        .contains("answers differently")
        .doesNotContain("state leaks");
  }

  @Test
  void aSolutionThatDoesNotCompileIsNeverRun() throws InterruptedException {
    StressResult result = stress(nim("sum = ;"), TINY);

    assertThat(result.grading().verdict()).isEqualTo(Verdict.CE);
    assertThat(result.runs()).isZero();
    assertThat(result.grading().errors().get(0).line()).isEqualTo(12);
  }

  private StressPlan generated(String input) throws InterruptedException {
    return new StressPlan(
        5, UNBOUNDED, null, generator("System.out.println(\"" + input + "\");"), null);
  }

  private Executable generator(String body) throws InterruptedException {
    String source = "class Gen { public static void main(String[] a) {" + body + "} }";
    return Lab.helper(machine, Role.GENERATOR, NIM, file("Gen.java", source));
  }

  private Executable reference(String source) throws InterruptedException {
    return Lab.helper(machine, Role.REFERENCE, NIM, file("Brute.java", source));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          throw new Error(a[0]);       | failed with the seed 1: Gen.java:1 threw java.lang.Error: 1
          int unused;                  | it printed nothing
          System.out.println("1 1 -5"); | its input is not valid
          nonsense                     | cannot run
          """)
  void aGeneratorsFailureIsItsOwn(String body, String said) {
    assertThatThrownBy(
            () -> stress(nim(""), new StressPlan(5, UNBOUNDED, null, generator(body), null)))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContainingAll("the generator Gen.java, not the solution", said);
  }

  @Test
  void aReferencesCrashIsItsOwnAndComesWithTheInput() throws InterruptedException {
    StressPlan plan =
        new StressPlan(
            5,
            UNBOUNDED,
            null,
            generated("1 2 3 4").generator(),
            reference(nim("if (n == 2) throw new Error();")));

    assertThatThrownBy(() -> stress(nim(""), plan))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContainingAll(
            "the reference Brute.java, not the solution", "\"1\\n2\\n3 4\\n\"", "Brute.java:12");
  }

  @Test
  void aWrongReferenceForABuiltInProblemIsPointedOut() throws InterruptedException {
    Executable wrong = reference(nim("if (n == 2) sum = 1;"));

    StressResult result = stress(nim(""), new StressPlan(500, UNBOUNDED, Size.TINY, null, wrong));

    assertThat(result.grading().notes())
        .anyMatch(note -> note.startsWith("Your reference is wrong"));
  }
}
