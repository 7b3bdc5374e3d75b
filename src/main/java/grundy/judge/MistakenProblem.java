package grundy.judge;

import grundy.problem.Games;
import grundy.problem.Limits;
import grundy.problem.LineChecker;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.run.Machine;
import grundy.submission.Compilation.Compiled;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds out whether a program that fails the sample was written for another problem. */
final class MistakenProblem {
  private static final long BUDGET_NANOS = 2_000_000_000L;
  private static final long CPU_MILLIS = 1_000;

  /** A short sample can be passed by luck, so the claim rests on this many cases. */
  private static final int CASES = 6;

  private MistakenProblem() {}

  static Optional<String> diagnose(
      Machine machine, Compiled program, Problem asked, Failure failure, List<Problem> others)
      throws InterruptedException {
    long deadline = System.nanoTime() + BUDGET_NANOS;
    Limits limits = Limits.DEFAULT.withCpuMillis(CPU_MILLIS);
    try (Examiner examiner = new Examiner(machine, program, limits, new LineChecker(), true)) {
      for (Problem other : suspects(asked, failure, others)) {
        if (System.nanoTime() - deadline > 0) {
          break;
        } else if (passes(examiner, other)) {
          return Optional.of(
              "It passes the sample of "
                  + other.title()
                  + " instead; if that is the problem you"
                  + " solved, grade it as "
                  + other.id()
                  + ".");
        }
      }
    }
    return Optional.empty();
  }

  /** Problems with the words that the program printed; those with input like ours come first. */
  private static List<Problem> suspects(Problem asked, Failure failure, List<Problem> others) {
    String printed = failure.actual().lines().findFirst().orElse("");
    List<Problem> suspects = new ArrayList<>();
    for (Problem other : others) {
      List<String> words = other.games().map(Games::outcomes).orElse(List.of());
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

  private static String shapeOf(Problem problem) {
    return problem
        .method()
        .map(form -> form.parts().stream().map(part -> part.shape().name()).toList().toString())
        .orElse("");
  }

  private static boolean passes(Examiner examiner, Problem problem) throws InterruptedException {
    List<TestCase> cases = problem.cases(Problem.DEFAULT_SEED);
    for (TestCase testCase : cases.subList(0, Math.min(CASES, cases.size()))) {
      if (examiner.probe(testCase.data().get()).verdict() != Verdict.AC) {
        return false;
      }
    }
    return true;
  }
}
