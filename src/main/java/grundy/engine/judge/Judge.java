package grundy.engine.judge;

import grundy.engine.diagnosis.Cause;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.run.Executable;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Words;
import grundy.problem.Answers;
import grundy.problem.CaseData;
import grundy.problem.GroupScorecard;
import grundy.problem.Problem;
import grundy.problem.Score;
import grundy.problem.Scorecard;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Runs a program on its problem's cases, and decides the verdict of the whole submission. */
public final class Judge {
  private static final int MAX_SHOWN_INPUT_BYTES = 256 << 10;

  private final ActiveJob active;
  private final Problem problem;
  private final GradeOptions options;
  private final Supplier<List<Problem>> otherProblems;

  /** A program that fails a sample is tried on {@code otherProblems}, in case it solves one. */
  public Judge(ActiveJob active, Supplier<List<Problem>> otherProblems) {
    this.active = active;
    this.problem = active.problem();
    this.options = active.job().options();
    this.otherProblems = otherProblems;
  }

  private void run(Executable program) throws InterruptedException {
    Job.Input input = active.job().input();
    List<TestCase> cases =
        input == null
            ? problem.cases(options.seed())
            : List.of(input.asCase(problem.rules().usualSetup()));
    if (cases.isEmpty()) {
      throw new JudgeFaultException("the problem has no cases");
    }
    if (input != null) {
      problem
          .violation(Bytes.of(input.bytes()))
          .ifPresent(
              rule ->
                  active
                      .result()
                      .note(
                          "This input is not valid by the problem's description: "
                              + Words.sentenceEnd(rule)));
    }
    List<CaseJudge> judges = new ArrayList<>();
    while (judges.size() < Math.min(options.jobs(), cases.size())) {
      judges.add(active.open(program, options.limits()));
    }
    // An input of the user's own belongs to no group, and earns nothing.
    Scorecard card = input == null ? problem.scorecard(cases) : GroupScorecard.allOrNothing(cases);
    CaseLoop loop = new CaseLoop(active, cases, card);
    List<CaseResult> results = loop.run(judges);
    ResultBuilder result = active.result().cases(results);

    CaseResult decidingFault = loop.decidingFault();
    if (decidingFault != null) {
      throw new JudgeFaultException(describe(decidingFault));
    }
    Failure failure = loop.firstFailure();
    if (failure == null) {
      accept(results);
    } else if (problem.rules().isInteractiveOrMultiPass()) {
      active.reject(failure, null, null);
    } else {
      reject(failure, judges.get(0), results);
    }
    results.stream()
        .filter(each -> each.verdict() == Verdict.JE)
        .findFirst()
        .ifPresent(
            fault ->
                result.remark(
                    "The judge also failed, which does not change this verdict: "
                        + Words.sentenceEnd(describe(fault))));
    if (input == null) {
      Score total = card.total();
      result.score(total, card.groups());
      if (problem.rules().scoring().isScored()) {
        result.preface(total.verdict(), "It scores " + total.points() + ".");
      }
    }
  }

  /** A program that does not compile scores nothing. */
  public GradeResult grade() throws InterruptedException {
    GradeResult result = active.run(this::run);
    if (result.verdict() != Verdict.CE || active.job().input() != null) {
      return result;
    }
    Scorecard empty = problem.scorecard(problem.cases(options.seed()));
    return result.toBuilder().score(empty.total(), empty.groups()).build();
  }

  /**
   * Grades a program in another language, which is built already, in place of the job's sources.
   */
  public GradeResult grade(Executable built) throws InterruptedException {
    return active.orFault(() -> run(built));
  }

  private static String describe(CaseResult fault) {
    return "on case " + fault.name() + ", " + fault.message();
  }

  private void accept(List<CaseResult> results) {
    boolean ownInput = active.job().input() != null;
    String message =
        results.size() == 1
            ? "The case passed."
            : "All " + Words.number(results.size()) + " cases passed.";
    if (ownInput && Objects.requireNonNull(active.job().input()).answer() == null) {
      active.result().unchecked();
      return;
    } else if (!ownInput && results.stream().allMatch(CaseResult::sample)) {
      message =
          "Only samples ran, since the problem has no other cases, and a wrong program can pass those. "
              + message;
    }
    active.result().verdict(Verdict.AC, message);
    if (options.purpose() == Purpose.FEEDBACK
        && !ownInput
        && problem.publishedSolution().isPresent()) {
      active.result().tip(active.tip());
    }
  }

  private void reject(Failure failure, CaseJudge judge, List<CaseResult> results)
      throws InterruptedException {
    Verdict verdict = failure.outcome().verdict();
    Answers answers = problem.answers().orElse(input -> CaseData.NO_ANSWER);
    Counterexamples examples =
        new Counterexamples(
            problem, judge, answers, failure, "an input shrunk from " + failure.source());
    boolean investigate =
        options.purpose() == Purpose.FEEDBACK || options.purpose() == Purpose.MARK;
    boolean mayBeMistaken =
        investigate && !failure.outcome().isSlowCrash() && failsFromTheStart(verdict, results);
    Optional<Cause> mistake = Optional.empty();
    try {
      active.tell(new Event.Shrinking(verdict));
      if (mayBeMistaken) {
        MistakenProblem.prepare(judge.program());
      }
      if (investigate
          && (verdict != Verdict.WA
              || problem.answers().isPresent()
              || problem.shrinker().isEmpty())) {
        examples.shrinkBriefly();
      } else if (verdict == Verdict.WA && options.purpose() == Purpose.VERDICT) {
        examples.isolate();
      }
      if (mayBeMistaken) {
        List<Problem> others = MistakenProblem.candidates(problem, results, otherProblems.get());
        mistake = MistakenProblem.diagnose(judge.program(), problem, failure, others);
      }
    } catch (JudgeFaultException | UncheckedIOException e) {
      // The verdict stands without a smaller input.
    }
    Cause guess = mistake.orElse(examples.smallest().slipBehind(failure));
    active.reject(
        examples,
        investigate ? active.findCause(examples, judge, guess) : guess,
        MAX_SHOWN_INPUT_BYTES);
  }

  private boolean failsFromTheStart(Verdict verdict, List<CaseResult> results) {
    return (verdict == Verdict.WA || verdict == Verdict.RE)
        && problem.games().isPresent()
        && results.stream().anyMatch(result -> result.sample() && result.failed());
  }
}
