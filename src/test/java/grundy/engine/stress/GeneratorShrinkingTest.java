package grundy.engine.stress;

import static grundy.engine.stress.StressPlan.UNBOUNDED;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.build.Role;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Executable;
import grundy.engine.run.Machine;
import grundy.engine.shrink.InputSize;
import grundy.engine.shrink.Recording;
import grundy.io.Bytes;
import grundy.problem.Limits;
import grundy.problem.LineChecker;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import grundy.testing.Slow;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorShrinkingTest {
  private static final String READS =
      "Scanner in = new Scanner(System.in); int n = in.nextInt(), big = 0;"
          + " for (int i = 0; i < n; i++) big += in.nextInt() >= 70 ? 1 : 0;";
  private static final String COUNTS_BIG = READS + "System.out.println(big);";
  private static final String WRONG_FROM_TWO = READS + "System.out.println(Math.min(1, big));";
  private static final String LIST =
      "Random r = new Random(Long.parseLong(args[0])); int n = %s; System.out.println(n);"
          + " while (n-- > 0) System.out.println(r.nextInt(100));";

  /** A problem whose format the judge does not know. */
  private static final Problem PROBLEM =
      Lab.own("own", "Own", Limits.DEFAULT, new LineChecker(true));

  private final Machine machine = Lab.machine(SandboxMode.AUTO);

  @AfterEach
  void closeMachine() {
    machine.close();
  }

  private static Submission program(String body) {
    return new Submission(
        List.of(
            new SourceFile(
                "P.java",
                "import java.util.*; import java.util.concurrent.*; class P { public static void main(String[] args) {\n"
                    + body
                    + "\n} }")));
  }

  private GradeResult stress(Submission generator, Submission reference, Submission solution)
      throws InterruptedException {
    StressPlan plan =
        new StressPlan(
            500,
            UNBOUNDED,
            null,
            Lab.helper(machine, Role.GENERATOR, PROBLEM, generator),
            Lab.helper(machine, Role.REFERENCE, PROBLEM, reference));
    Job job =
        Job.of(
            PROBLEM,
            solution,
            GradeOptions.untilFailure(PROBLEM, 1, false, Purpose.FEEDBACK),
            "stress");
    return Lab.engine(machine, PROBLEM).stress(job, plan, event -> {}).grading();
  }

  /** The tokens are the fewest on which each solution is known to fail. */
  @Slow
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          brackets, RE, 1, 11
          intervals, WA, 5, 10
          blind/count-matches, WA, 2, 8
          blind/count-scc, WA, 8, 16
          blind/empty-square, WA, 4, 10
          blind/equal-pairs, WA, 5, 12
          blind/erase-abc, RE, 1, 3
          blind/most-meetings, WA, 7, 24
          blind/perm-order, WA, 7, 14
          blind/points-on-line, WA, 7, 15
          blind/range-sums, WA, 12, 24
          blind/shortest-route, WA, 11, 22
          blind/totient-sum, WA, 2, 8
          blind/tree-diameter, WA, 7, 14
          """)
  void generatorsOfManyShapesShrink(String name, Verdict verdict, long tokens, long mostBytes)
      throws InterruptedException {
    Path folder = Lab.SUBMISSIONS.resolve("generators").resolve(name);

    GradeResult result =
        stress(
            Lab.read(folder.resolve("Gen.java")),
            Lab.read(folder.resolve("Brute.java")),
            Lab.read(folder.resolve("Main.java")));

    InputSize size = InputSize.of(Bytes.of(result.counterexample().input()));
    assertThat(result.verdict()).isEqualTo(verdict);
    assertThat(size.tokens()).isEqualTo(tokens);
    assertThat(size.bytes()).isLessThanOrEqualTo(mostBytes);
    assertThat(result.notes()).noneMatch(note -> note.contains("fixed size"));
  }

  @Slow
  @Test
  void aCandidateThatTheReferenceOrTheSolutionFailsOnOtherwiseIsDropped()
      throws InterruptedException {
    GradeResult result =
        stress(
            program(LIST.formatted("1 + r.nextInt(90)")),
            program(COUNTS_BIG + "if (n == 2) System.exit(1);"),
            program(WRONG_FROM_TWO + "if (n == 3) throw new IllegalStateException();"));

    assertThat(result.verdict()).isEqualTo(Verdict.WA);
    assertThat(result.counterexample().input().split("\n", 0))
        .containsExactlyInAnyOrder("4", "0", "0", "70", "70");
    assertThat(result.counterexample().origin())
        .matches("the generator's input for the seed 1, shrunk from \\d+ tokens to 5");
  }

  @Slow
  @Test
  void aFixedSizeIsNamed() throws InterruptedException {
    GradeResult result =
        stress(program(LIST.formatted("12")), program(COUNTS_BIG), program(WRONG_FROM_TWO));

    assertThat(result.counterexample().input().lines().filter(line -> !line.equals("0")))
        .containsExactly("12", "70", "70");
    assertThat(result.notes()).anyMatch(note -> note.contains("at least 12 values"));
  }

  @Test
  void aSeededGeneratorPrintsWhatItPrintsAloneAndReplaysIt() throws InterruptedException {
    String body =
        """
        Random r = new Random(Long.parseLong(args[0]));
        SplittableRandom s = new SplittableRandom(5);
        List<Integer> list = new LinkedList<>(List.of(1, 2, 3, 4, 5, 6, 7));
        Collections.shuffle(list, r);
        java.util.function.IntUnaryOperator below = r::nextInt;
        System.out.println(List.of(list, r.nextInt(), r.nextLong(), r.nextInt(-5, 50), r.nextBoolean(), r.nextFloat(),
            r.nextDouble(), r.nextDouble(-1, 3), r.nextGaussian(), below.applyAsInt(9), s.nextLong(1L << 60),
            s.split().nextInt(77), r.ints(4, 1, 100).boxed().toList(), s.longs(0, 9).limit(3).sum(), System.in != null));
        """;
    Executable asWritten =
        Lab.helper(machine, Role.REFERENCE, PROBLEM, program(body.replace("args[0]", "\"42\"")));

    try (Helper plain = new Helper(asWritten, Limits.DEFAULT, true, "");
        Helper generator = generator(body, false)) {
      String printed = plain.answer(Bytes.of(""), "").text();
      Recording run = generator.record(42, Recording.record(42)).orElseThrow();
      Bytes replay = Recording.replay(42, run.choices(), Recording.NO_PIVOT);

      assertThat(generator.generate(42).text()).isEqualTo(printed);
      assertThat(run.input().text()).isEqualTo(printed);
      assertThat(generator.record(42, replay).orElseThrow().input().text()).isEqualTo(printed);
    }
  }

  @Test
  void anUnseededGeneratorIsRepeatableInAnyJvm() throws InterruptedException {
    String body =
        """
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9));
        Collections.shuffle(list);
        System.out.println(list + "\\n" + new Random().nextLong() + "\\n" + new SplittableRandom().nextLong() + "\\n" + Math.random()
            + "\\n" + ThreadLocalRandom.current().nextLong() + "\\n" + new Random(System.nanoTime()).nextLong());
        """;

    try (Helper resident = generator(body, false);
        Helper fresh = generator(body, true)) {
      String printed = resident.generate(7).text();

      assertThat(fresh.generate(7).text()).isEqualTo(printed);
      assertThat(fresh.record(7, Recording.record(7)).orElseThrow().input().text())
          .isEqualTo(printed);
      assertThat(resident.generate(8).text().lines())
          .doesNotContainAnyElementsOf(printed.lines().toList());
    }
  }

  private Helper generator(String body, boolean fresh) throws InterruptedException {
    return new Helper(
        Lab.helper(machine, Role.GENERATOR, PROBLEM, program(body)), Limits.DEFAULT, fresh, "");
  }

  @Slow
  @Test
  void aSquareMatrixLosesARowWithItsColumn() throws InterruptedException {
    String reads =
        "Scanner in = new Scanner(System.in); int n = in.nextInt(), c = 0; int[][] a = new int[n][n];"
            + " for (int[] row : a) for (int j = 0; j < n; j++) row[j] = in.nextInt();"
            + " for (int i = 0; i < n; i++) for (int j = 0; j < i; j++) if (a[i][j] == a[j][i] && a[i][j] > 50) c++;";
    String matrix =
        "Random r = new Random(); int n = 1 + r.nextInt(12); System.out.println(n);"
            + " for (int i = 0; i < n * n; i++) System.out.print(r.nextInt(100) + \" \");";

    GradeResult result =
        stress(
            program(matrix),
            program(reads + "System.out.println(c);"),
            program("System.out.println(0);"));

    assertThat(result.counterexample().input()).isEqualTo("2\n0 51 51 0 \n");
  }

  @Slow
  @Test
  void aListShrinksPastAnInputThatTheReferenceHangsOn() throws InterruptedException {
    GradeResult result =
        stress(
            program(LIST.formatted("1 + r.nextInt(90)")),
            program(COUNTS_BIG + "while (n == 1 && big == 1) {}"),
            program(WRONG_FROM_TWO));

    assertThat(result.counterexample().input()).startsWith("2\n").hasLineCount(3);
  }
}
