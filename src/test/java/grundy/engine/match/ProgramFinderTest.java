package grundy.engine.match;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.judge.Event;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Grader;
import grundy.engine.judge.Job;
import grundy.games.Catalog;
import grundy.io.JudgeFaultException;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.Test;

/** The grader is a stand-in: a program passes the samples of the problems that a comment names. */
class ProgramFinderTest implements Grader {
  private static final List<Problem> SET =
      Stream.of("nim-game", "misere-nim", "game-of-stones").map(Catalog::find).toList();

  private final List<SourceFile> files = new ArrayList<>();
  private int runs;

  @Override
  public void add(Problem problem) {}

  @Override
  public GradeResult grade(Job job, Consumer<Event> listener) {
    runs++;
    Problem problem = Catalog.find(job.problem());
    assertThat(problem.cases(1).stream().filter(TestCase::isSample))
        .as("only samples may choose")
        .anyMatch(each -> Arrays.equals(each.data().get().input().all(), job.input().bytes()));
    String text = job.submission().files().get(0).text();
    Verdict verdict =
        text.contains("typo") ? Verdict.CE : text.contains("fault") ? Verdict.JE : Verdict.WA;
    return GradeResult.builder(problem, job)
        .verdict(text.contains(" " + job.problem()) ? Verdict.AC : verdict, "")
        .build();
  }

  private void program(String path, String solves) {
    program(path, solves, "");
  }

  private void program(String path, String solves, String code) {
    String name = FilenameUtils.getBaseName(path).replaceAll("\\W.*", "");
    file(
        path,
        "class %s { public static void main(String[] a) { System.in.read(); %s } } // %s %d"
            .formatted(name, code, solves, files.size()));
  }

  private void file(String path, String text) {
    files.add(new SourceFile(path, text));
  }

  private Job job(Problem problem, GradeOptions.Purpose purpose) {
    return Job.of(
        problem, new Submission(files), GradeOptions.untilFailure(problem, 1, false, purpose), "");
  }

  private List<String> each() throws InterruptedException {
    List<Job> jobs = SET.stream().map(problem -> job(problem, GradeOptions.Purpose.MARK)).toList();
    return new ProgramFinder(SET, Catalog.problems())
        .findEach(jobs, this).stream().map(ProgramFinderTest::describe).toList();
  }

  private String nim(GradeOptions.Purpose purpose) throws InterruptedException {
    return describe(
        new ProgramFinder(SET.subList(0, 1), Catalog.problems())
            .findOne(job(SET.get(0), purpose), this));
  }

  private String nim() throws InterruptedException {
    return nim(GradeOptions.Purpose.MARK);
  }

  /** Its files, and a question mark for a guess. */
  private static String describe(ProgramFinder.Found found) {
    String names =
        found.program() == null
            ? "missing"
            : found.program().files().stream().map(SourceFile::name).collect(joining(" "));
    return names + (found.guess() == null ? "" : "?");
  }

  @Test
  void namesDecideWithoutARun() throws InterruptedException {
    program("NimGame.java", "typo");
    program("MisereNimGame.java", "wrong");
    file("Result.java", "class Result { static String gameOfStones(int n) { return null; } }");
    assertThat(each()).containsExactly("NimGame.java", "MisereNimGame.java", "Result.java");
    assertThat(runs).isZero();
  }

  @Test
  void theSamplesDecideWhereNamesDoNot() throws InterruptedException {
    program("q1/Solution.java", "game-of-stones");
    program("q2/Solution.java", "nim-game");
    program("q3/Solution.java", "misere-nim");
    assertThat(each()).containsExactly("q2/Solution.java", "q3/Solution.java", "q1/Solution.java");
  }

  @Test
  void aBrokenProgramKeepsItsPlace() throws InterruptedException {
    program("q1/Solution.java", "nim-game");
    program("q3/Solution.java", "typo");
    assertThat(each()).containsExactly("q1/Solution.java", "missing", "q3/Solution.java");
    program("Other.java", "wrong");
    assertThat(each()).containsExactly("q1/Solution.java", "Other.java?", "q3/Solution.java");
  }

  @Test
  void aProjectsNameTakesNoOtherProblemsProgram() throws InterruptedException {
    program("nim/A.java", "misere-nim");
    program("nim/B.java", "wrong");
    assertThat(each()).containsExactly("nim/B.java", "nim/A.java?", "missing");
  }

  @Test
  void aMisnamedProgramIsStillFound() throws InterruptedException {
    program("NimGame.java", "misere-nim");
    program("PokerNim.java", "wrong");
    assertThat(each()).containsExactly("NimGame.java", "NimGame.java?", "missing?");
  }

  @Test
  void anEarlierUploadCountsOnlyWhereNothingElseDoes() throws InterruptedException {
    program("Solution-1.java", "misere-nim");
    program("earlier upload/Solution.java", "nim-game");
    assertThat(each())
        .containsExactly("earlier upload/Solution.java?", "Solution-1.java", "missing");
    assertThat(nim()).isEqualTo("Solution-1.java?");
  }

  @Test
  void copiesAndScratchFilesCostNothingAndEarnNothing() throws InterruptedException {
    program("src/Solution.java", "wrong", "new Heap(); String s = \"Next\"; /* Next */");
    program("src/Solution_old.java", "nim-game");
    program("build/Solution.java", "nim-game");
    file("build/Heap.java", "class Heap {}");
    file("lib/Heap.java", "class Heap { Node root; class Node {} }");
    file("src/Node.java", "class Node {");
    file("src/Next.java", "class Next { int todo(");
    file("src/Hello.java", "class Hello { public static void main(String[] a) {} }");
    assertThat(nim()).isEqualTo("src/Solution.java lib/Heap.java?");
  }

  @Test
  void eachProgramGetsItsOwnHelpers() throws InterruptedException {
    for (String folder : List.of("nim-game", "misere-nim")) {
      program(folder + "/Main.java", folder, "Solver.solve();");
      file(folder + "/Solver.java", "class Solver {}");
    }
    assertThat(each())
        .containsExactly(
            "nim-game/Main.java nim-game/Solver.java",
            "misere-nim/Main.java misere-nim/Solver.java",
            "missing");
  }

  @Test
  void oneFileMayHoldSeveralMethods() throws InterruptedException {
    file("All.java", "class All { String nimGame(int[] s) {} String misereNim(int[] s) {} }");
    assertThat(each()).containsExactly("All.java", "All.java", "missing");
  }

  @Test
  void twoThatPassAreAGuess() throws InterruptedException {
    program("A.java", "nim-game");
    program("B.java", "nim-game");
    assertThat(nim()).endsWith("?");
    assertThat(each()).containsExactly("B.java?", "missing?", "missing?");
  }

  @Test
  void aLearnerMeansSolutionButAMarkFollowsTheSamples() throws InterruptedException {
    program("Solution.java", "wrong");
    program("Brute.java", "nim-game");
    assertThat(nim(GradeOptions.Purpose.FEEDBACK)).isEqualTo("Solution.java");
    assertThat(nim()).isEqualTo("Brute.java?");
  }

  @Test
  void aFaultOfTheJudgeChoosesNothing() {
    program("A.java", "fault");
    assertThatThrownBy(this::each).isInstanceOf(JudgeFaultException.class);
  }

  @Test
  void aHugeOrUnfinishedTextIsRead() throws InterruptedException {
    program("A.java", "nim-game");
    file("B.java", "\"" + "\\n".repeat(200_000) + "\n\"\"\"" + "\"x".repeat(100_000));
    file("C.java", "/*".repeat(200_000) + " import");
    assertThat(nim()).isEqualTo("A.java");
  }

  @Test
  void anAbandonedAttemptLosesToAProgramThatPasses() throws InterruptedException {
    program("NimAttempt1.java", "wrong");
    program("Main.java", "nim-game");
    assertThat(nim()).isEqualTo("Main.java?");
    assertThat(each()).first().isEqualTo("Main.java?");
    assertThat(nim(GradeOptions.Purpose.FEEDBACK)).isEqualTo("NimAttempt1.java?");
  }

  @Test
  void anAttemptThatPassesTooIsAGuess() throws InterruptedException {
    program("NimAttempt1.java", "nim-game");
    program("Main.java", "nim-game");
    assertThat(nim()).isEqualTo("NimAttempt1.java?");
  }
}
