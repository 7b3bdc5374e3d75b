package grundy.engine.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.judge.CaseJudge;
import grundy.engine.judge.Outcome;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.games.Catalog;
import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import grundy.testing.Slow;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each method here prints the game that it was given, laid out as in the input, so the output shows
 * that every number reached the right parameter, in order. Few answers would show as much.
 */
class MethodAloneTest {
  /** The problem, HackerRank's declaration, and the game in terms of its parameters. */
  private static final String TABLE =
      """
      game-of-stones | String gameOfStones(int n) | n
      tower-breakers | int towerBreakers(int n, int m) | n, m
      a-chessboard-game | String chessboardGame(int x, int y) | x, y
      nim-game | String nimGame(int[] pile) | SIZE(pile), pile
      misere-nim | String misereNim(int[] s) | SIZE(s), s
      nimble-game | String nimbleGame(int[] s) | SIZE(s), s
      poker-nim | String pokerNim(int k, int[] c) | SIZE(c), k, c
      tower-breakers-revisited | int towerBreakers(int[] arr) | SIZE(arr), arr
      tower-breakers-again | int towerBreakers(int[] arr) | SIZE(arr), arr
      chessboard-game-again | String chessboardGame(int[][] coins) | SIZE(coins), coins
      digits-square-board | String squareBoard(int[][] board) | SIZE(board), board
      fun-game | String funGame(int[] a, int[] b) | SIZE(a), a, b
      powers-game | String powersGame(int n) | n
      deforestation | String deforestation(int n, int[][] tree) | n, tree
      tower-breakers-final-battle | int towerBreakers(long n) | n
      token-on-a-graph | String tokenGame(int n, int m, int[][] edges) | n, m, edges
      """;

  private static final String METHODS =
      """
      static int calls;
      static int SIZE(int[][] rows) { return rows.length; }
      static int SIZE(int[] row) { return row.length; }
      static int SIZE(List<?> row) { return row.size(); }
      static void show(long number) { System.err.println(number); }
      static void show(int[] row) { for (int number : row) show(number); }
      static void show(int[][] rows) { for (int[] row : rows) show(row); }
      static void show(List<?> row) { System.err.println(row); }
      public static %s {
        show(%s);
        return %s++calls;
      }
      """;

  private static final Machine MACHINE = Lab.machine(SandboxMode.AUTO);

  @AfterAll
  static void closeMachine() {
    MACHINE.close();
  }

  @Test
  void theTableHasEveryProblem() {
    assertThat(TABLE.lines().map(row -> row.substring(0, row.indexOf(' '))))
        .containsExactlyInAnyOrderElementsOf(Catalog.problems().stream().map(Problem::id).toList());
  }

  static List<Arguments> forms() {
    List<Arguments> forms = new ArrayList<>();
    for (String row : TABLE.lines().toList()) {
      String[] cells = row.split(" \\| ", -1);
      String withLists =
          cells[1].replace("int[][]", "List<List<Integer>>").replace("int[]", "List<Integer>");
      for (String declaration : Stream.of(cells[1], withLists).distinct().toList()) {
        forms.add(arguments(cells[0], declaration, cells[2], "%s"));
        forms.add(arguments(cells[0], declaration, cells[2], "class Result { %s }"));
      }
    }
    return forms;
  }

  @Slow
  @ParameterizedTest(name = "{0}: {1} as {3}")
  @MethodSource("forms")
  void theDriverPassesEachGameAndPrintsEachAnswerInASharedJvm(
      String id, String declaration, String game, String frame) throws InterruptedException {
    Problem problem = Catalog.find(id);
    String methods =
        METHODS.formatted(
            declaration,
            game.replace(", ", "); show("),
            declaration.startsWith("int") ? "" : "\"\" + ");
    Compilation compiled =
        Lab.COMPILER.compile(
            Forms.source(frame.formatted(methods)),
            new EntryChoice(null, null, problem.method().orElseThrow()));
    assertThat(compiled).isInstanceOf(Compiled.class);
    Bytes input = problem.cases(Problem.DEFAULT_SEED).get(0).data().get().input();
    List<String> numbers = numbersIn(input.text());
    StringBuilder calls = new StringBuilder();
    for (int call = 1; call <= Integer.parseInt(numbers.get(0)); call++) {
      calls.append(call).append('\n');
    }

    try (CaseJudge caseJudge =
        new CaseJudge(
            ((Compiled) compiled).on(MACHINE), problem.limits(), problem.checker(), true)) {
      Outcome outcome = caseJudge.probe(new CaseData(input, Bytes.of(calls.toString())));

      assertThat(outcome.verdict()).as(outcome.reason()).isEqualTo(Verdict.AC);
      assertThat(numbersIn(outcome.facts().standardError()))
          .isEqualTo(numbers.subList(1, numbers.size()));
      assertThat(outcome.facts().shared()).isTrue();
    }
  }

  private static List<String> numbersIn(String text) {
    return Stream.of(text.split("\\D+", -1)).filter(number -> !number.isEmpty()).toList();
  }
}
