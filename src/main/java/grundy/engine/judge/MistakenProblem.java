package grundy.engine.judge;

import static java.util.stream.Collectors.joining;

import grundy.engine.diagnosis.Cause;
import grundy.engine.run.Executable;
import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Games;
import grundy.problem.Limits;
import grundy.problem.LineChecker;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Finds out whether a program that fails the sample solves something else: this problem with the
 * winners swapped, or another problem.
 */
final class MistakenProblem {
  private static final Limits LIMITS = Limits.DEFAULT.withCpuMillis(1_000);

  /** In CPU time, so that a busy machine finds what an idle one does. */
  private static final long BUDGET_MILLIS = 3_000;

  /** Short cases can be passed by luck, so a claim rests on this many games, or this many cases. */
  private static final int GAMES = 300;

  private static final int CASES = 14;
  private static final int FEWEST_CASES = 5;

  private final CaseJudge caseJudge;
  private long spentMillis;

  private MistakenProblem(CaseJudge caseJudge) {
    this.caseJudge = caseJudge;
  }

  /** Starts the JVM of a diagnosis in the background. */
  static void prepare(Executable program) {
    program.prepare(LIMITS, /* share= */ true);
  }

  /** A program that passes many cases reads this input, so it solves nothing of another shape. */
  static List<Problem> candidates(Problem asked, List<CaseResult> cases, List<Problem> others) {
    long passed = cases.stream().filter(each -> each.verdict() == Verdict.AC).count();
    return passed * 4 < cases.size()
        ? others
        : others.stream().filter(other -> shapeOf(other).equals(shapeOf(asked))).toList();
  }

  static Optional<Cause> diagnose(
      Executable program, Problem asked, Failure failure, List<Problem> others)
      throws InterruptedException {
    try (CaseJudge caseJudge = new CaseJudge(program, LIMITS, new LineChecker(), true)) {
      MistakenProblem search = new MistakenProblem(caseJudge);
      Optional<Cause> inverted = search.inverted(asked, failure);
      return inverted.isPresent() ? inverted : search.among(suspects(asked, failure, others));
    }
  }

  private Optional<Cause> inverted(Problem asked, Failure failure) throws InterruptedException {
    List<String> words = outcomesOf(asked);
    if (words.size() < 2 || !words.subList(0, 2).contains(failure.actual().strip())) {
      return Optional.empty();
    }
    Map<String, String> swaps = Map.of(words.get(0), words.get(1), words.get(1), words.get(0));
    return passes(asked, data -> new CaseData(data.input(), reworded(data.answer(), swaps)))
        ? Optional.of(new Cause.Inverted(words.get(0), words.get(1)))
        : Optional.empty();
  }

  private static Bytes reworded(Bytes answers, Map<String, String> swaps) {
    return Bytes.of(
        answers.text().lines().map(word -> swaps.getOrDefault(word, word)).collect(joining("\n")));
  }

  private Optional<Cause> among(List<Problem> suspects) throws InterruptedException {
    for (Problem other : suspects) {
      if (spentMillis < BUDGET_MILLIS && passes(other, data -> data)) {
        return Optional.of(new Cause.OtherProblem(other.id(), other.title()));
      }
    }
    return Optional.empty();
  }

  /** Problems with the words that the program printed; those with input like ours come first. */
  private static List<Problem> suspects(Problem asked, Failure failure, List<Problem> others) {
    String printed = failure.actual().lines().findFirst().orElse("");
    List<Problem> suspects = new ArrayList<>();
    for (Problem other : others) {
      List<String> words = outcomesOf(other);
      boolean couldPrint =
          printed.isEmpty()
              || (words.isEmpty() ? printed.matches("\\d+") : words.contains(printed));
      if (couldPrint && !other.id().equals(asked.id())) {
        suspects.add(other);
      }
    }
    suspects.sort(Comparator.comparing(other -> !shapeOf(other).equals(shapeOf(asked))));
    return suspects;
  }

  private static List<String> outcomesOf(Problem problem) {
    return problem.games().map(Games::outcomes).orElse(List.of());
  }

  private static String shapeOf(Problem problem) {
    return problem
        .method()
        .map(form -> form.parts().stream().map(part -> part.shape().name()).toList().toString())
        .orElse("");
  }

  private boolean passes(Problem problem, UnaryOperator<CaseData> change)
      throws InterruptedException {
    List<TestCase> cases = problem.cases(Problem.DEFAULT_SEED);
    long games = 0;
    for (int index = 0; index < Math.min(CASES, cases.size()) && games < GAMES; index++) {
      CaseData data = change.apply(cases.get(index).data().get());
      games += data.answer().text().lines().count();
      Outcome outcome = caseJudge.probe(data);
      // A program that sits idle uses no CPU time, and costs the user all the more.
      spentMillis +=
          outcome.verdict() == Verdict.TLE ? BUDGET_MILLIS / 2 : outcome.facts().cpuMillis();
      if (outcome.verdict() != Verdict.AC) {
        // Being slow on a larger case says nothing against it.
        return outcome.verdict() == Verdict.TLE && index >= FEWEST_CASES;
      }
    }
    return true;
  }
}
