package grundy.engine.judge;

import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.io.JudgeFaultException;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Runs a program on its problem's cases, and decides the verdict of the whole submission. */
public final class Judge implements Grading.Work {
  private static final int MAX_SHOWN_INPUT_BYTES = 256 << 10;

  private final Grading grading;
  private final Problem problem;
  private final GradeOptions options;
  private final Supplier<List<Problem>> otherProblems;

  /** A program that fails a sample is tried on {@code otherProblems}, in case it solves one. */
  public Judge(Grading grading, Supplier<List<Problem>> otherProblems) {
    this.grading = grading;
    this.problem = grading.problem();
    this.options = grading.job().options();
    this.otherProblems = otherProblems;
  }

  @Override
  public void run(Compiled program) throws InterruptedException {
    Job.Input input = grading.job().input();
    List<TestCase> cases = input == null ? problem.cases(options.seed()) : List.of(input.asCase());
    if (cases.isEmpty()) {
      throw new JudgeFaultException("the problem has no cases");
    }
    List<CaseJudge> judges = new ArrayList<>();
    while (judges.size() < Math.min(options.jobs(), cases.size())) {
      judges.add(grading.open(program, options.limits()));
    }
    CaseLoop loop = new CaseLoop(grading, program, cases);
    List<CaseResult> results = loop.run(judges);
    grading.result().cases(results);

    Failure failure = loop.firstFailure();
    Optional<String> fault = firstFault(results);
    if (fault.isPresent() && (failure == null || options.purpose() == Purpose.MARK)) {
      throw new JudgeFaultException(fault.get());
    } else if (failure == null) {
      accept(program, results);
    } else {
      reject(failure, program, judges.get(0), results);
      fault.ifPresent(
          reason ->
              grading
                  .result()
                  .remark(
                      "The judge also failed, which does not change this verdict: "
                          + Words.sentenceEnd(reason)));
    }
  }

  private static Optional<String> firstFault(List<CaseResult> results) {
    return results.stream()
        .filter(result -> result.verdict() == Verdict.JE)
        .findFirst()
        .map(result -> "on case " + result.name() + ", " + result.message());
  }

  private void accept(Compiled program, List<CaseResult> results) {
    boolean ownInput = grading.job().input() != null;
    String message =
        results.size() == 1
            ? "The case passed."
            : "All " + Words.number(results.size()) + " cases passed.";
    if (!ownInput && results.stream().allMatch(CaseResult::sample)) {
      message =
          "Only samples ran, since the problem has no other cases, and a wrong program can pass those. "
              + message;
    }
    grading.result().verdict(Verdict.AC, message);
    if (options.purpose() == Purpose.FEEDBACK
        && !ownInput
        && problem.isBuiltIn()
        && !problem.isReference(program.sources().get(0).text())) {
      grading.result().tip(program.tip());
    }
  }

  private void reject(Failure failure, Compiled program, CaseJudge judge, List<CaseResult> results)
      throws InterruptedException {
    Verdict verdict = failure.outcome().verdict();
    Answers answers = input -> problem.games().orElseThrow().solve(input);
    Counterexamples examples =
        new Counterexamples(
            problem, program, judge, answers, failure, "an input shrunk from " + failure.source());
    boolean investigate = options.purpose() != Purpose.VERDICT;
    boolean mayBeMistaken = investigate && failsFromTheStart(verdict, results);
    Optional<String> mistake = Optional.empty();
    try {
      grading.tell(new Event.Shrinking(verdict));
      if (mayBeMistaken) {
        MistakenProblem.prepare(grading.machine());
      }
      if (investigate) {
        examples.shrinkBriefly();
      } else if (verdict == Verdict.WA) {
        examples.isolate();
      }
      if (mayBeMistaken) {
        List<Problem> others = MistakenProblem.candidates(problem, results, otherProblems.get());
        mistake = MistakenProblem.diagnose(grading.machine(), program, problem, failure, others);
      }
    } catch (JudgeFaultException | UncheckedIOException e) {
      // The verdict stands without a smaller input.
    }
    grading.reject(
        examples, mistake.orElse(examples.smallest().slipBehind(failure)), MAX_SHOWN_INPUT_BYTES);
  }

  private boolean failsFromTheStart(Verdict verdict, List<CaseResult> results) {
    return (verdict == Verdict.WA || verdict == Verdict.RE)
        && problem.games().isPresent()
        && results.stream().anyMatch(result -> result.sample() && result.failed());
  }
}
