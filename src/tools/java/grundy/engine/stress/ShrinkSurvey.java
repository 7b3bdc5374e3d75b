package grundy.engine.stress;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.judge.CaseJudge;
import grundy.engine.judge.Counterexamples;
import grundy.engine.judge.Failure;
import grundy.engine.judge.Outcome;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.engine.shrink.Effort;
import grundy.games.Catalog;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import grundy.problem.Weight;
import grundy.testing.Lab;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/**
 * Measures how often shrinking reaches the smallest input that exhaustive search finds, over the WA
 * and RE sample submissions. It takes minutes, so only {@code tools/shrink-survey} runs it.
 */
class ShrinkSurvey {
  private static final Comparator<List<Game>> SIZE =
      Comparator.<List<Game>>comparingInt(List::size)
          .thenComparingInt(input -> Weight.of(input).count())
          .thenComparingLong(input -> Weight.of(input).total());

  /** Without a least input there is nothing to compare with, and no thorough one is sought. */
  private record Row(String name, List<Game> brief, List<Game> thorough, List<Game> least) {
    boolean inReach() {
      return !least.isEmpty();
    }

    boolean isLeast(List<Game> input) {
      return SIZE.compare(input, least) <= 0;
    }

    String line() {
      return inReach()
          ? "%-62s grade %-28s stress %-28s exhaustive %s"
              .formatted(name, show(brief), show(thorough), show(least))
          : "%-62s grade %-28s out of reach".formatted(name, show(brief));
    }
  }

  @Test
  void nineInTenAreAsSmallAsExhaustiveSearchFinds() throws Exception {
    String picked = ".*(" + System.getProperty("survey", "") + ").*";
    List<Row> rows = new ArrayList<>();
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try (Machine machine = Lab.machine(SandboxMode.AUTO)) {
      List<Future<Row>> pending = new ArrayList<>();
      for (Path file : Lab.samples("problems")) {
        String name = Lab.SUBMISSIONS.resolve("problems").relativize(file).toString();
        if (name.matches(".*/(WA|RE)/.*") && name.matches(picked)) {
          pending.add(pool.submit(() -> survey(machine, name, file)));
        }
      }
      for (Future<Row> row : pending) {
        rows.add(row.get());
        System.out.println(row.get().line());
      }
    } finally {
      pool.shutdownNow();
    }
    List<Row> reached = rows.stream().filter(Row::inReach).toList();
    long brief = reached.stream().filter(row -> row.isLeast(row.brief())).count();
    long thorough = reached.stream().filter(row -> row.isLeast(row.thorough())).count();
    System.out.printf(
        "%d solutions, %d within reach of exhaustive search. As small: grade %d, stress %d.%n",
        rows.size(), reached.size(), brief, thorough);
    assertThat(rows).as("the solutions that match").isNotEmpty();
    assertThat(Math.min(brief, thorough) * 10).isGreaterThanOrEqualTo(reached.size() * 9L);
  }

  /** The thorough effort starts from the last failing case, which is among the largest. */
  private static Row survey(Machine machine, String name, Path file) throws Exception {
    Problem problem = Catalog.find(name.substring(0, name.indexOf('/')));
    Compiled program = Lab.compile(file);
    List<TestCase> cases = new ArrayList<>(problem.cases(Problem.DEFAULT_SEED));
    try (CaseJudge caseJudge =
        new CaseJudge(program.on(machine), problem.limits(), problem.checker(), true)) {
      Failure first = firstFailure(problem, program, caseJudge, cases);
      List<Game> brief = shrink(problem, caseJudge, first, Effort.BRIEF);
      Optional<List<Game>> least =
          new ExhaustiveSearch(problem.games().orElseThrow(), caseJudge, first).upTo(brief);
      if (least.isEmpty()) {
        return new Row(name, brief, List.of(), List.of());
      }
      Collections.reverse(cases);
      Failure last = firstFailure(problem, program, caseJudge, cases);
      return new Row(name, brief, shrink(problem, caseJudge, last, Effort.THOROUGH), least.get());
    }
  }

  private static Failure firstFailure(
      Problem problem, Compiled program, CaseJudge caseJudge, List<TestCase> cases)
      throws IOException, InterruptedException {
    for (TestCase each : cases) {
      CaseData data = each.data().get();
      Outcome outcome = caseJudge.probe(data);
      if (outcome.verdict() == Verdict.WA || outcome.verdict() == Verdict.RE) {
        return Failure.of(each.name(), problem, caseJudge.program(), data, outcome);
      }
    }
    throw new AssertionError(program.sources().get(0).name() + " fails no case");
  }

  /** With time to spare, so that the figure does not depend on the machine. */
  private static List<Game> shrink(
      Problem problem, CaseJudge caseJudge, Failure failure, Effort effort)
      throws InterruptedException {
    Games games = problem.games().orElseThrow();
    Counterexamples examples =
        new Counterexamples(problem, caseJudge, games::solve, failure, "this input");
    examples.shrink(new Effort(effort.cost(), effort.gamesPerLength(), 60_000));
    return games.read(examples.smallest().data().input());
  }

  private static String show(List<Game> input) {
    List<String> texts =
        input.stream().map(game -> game.text().strip().replace('\n', '/')).toList();
    return Words.abridge(String.join(" | ", texts), 70);
  }
}
