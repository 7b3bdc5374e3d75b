package grundy.engine.judge;

import grundy.engine.shrink.Effort;
import grundy.engine.shrink.TimeBox;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.UnusableInputException;
import grundy.problem.Answers;
import grundy.problem.CaseData;
import grundy.problem.InputShrinker;
import grundy.problem.Problem;
import java.util.ArrayList;
import java.util.List;

/** Tells a shrinker whether an input brings back one failure, and counts what that has cost. */
public final class FailureTrial {
  /** The reference's run and the solution's. */
  private static final int RUNS_COST = 2;

  /** A shrinker of any input knows less than a game's own, and needs more tries. */
  private static final int BUDGET_FACTOR = 6;

  /** Only the last few are ever confirmed, and an input may have megabytes. */
  private static final int LONGEST_TRAIL = 16;

  private final Problem problem;
  private final Answers answers;
  private final CaseJudge prober;
  private final Failure failure;
  private int cost;

  public FailureTrial(Problem problem, Answers answers, CaseJudge prober, Failure failure) {
    this.problem = problem;
    this.answers = answers;
    this.prober = prober;
    this.failure = failure;
  }

  /** An input on which the reference or the checker fails does not count. */
  public boolean fails(Bytes input) throws InterruptedException {
    cost += RUNS_COST;
    try {
      Outcome outcome = prober.probe(CaseData.usual(problem, input, answers.to(input)));
      cost += ProgramFailureCheck.costOf(outcome) - 1;
      return failure.isLike(outcome);
    } catch (UnusableInputException referenceFailed) {
      return false;
    } catch (JudgeFaultException checkerFailed) {
      cost += Effort.TIMEOUT_COST;
      return false;
    }
  }

  public int cost() {
    return cost;
  }

  /** The ever smaller inputs that failed. None if the failure's own input is not valid. */
  List<Bytes> trail(InputShrinker shrinker, Effort effort) throws InterruptedException {
    List<Bytes> trail = new ArrayList<>();
    InputShrinker.Trial trial =
        new InputShrinker.Trial() {
          @Override
          public boolean fails(Bytes input) throws InterruptedException {
            if (!FailureTrial.this.fails(input)) {
              return false;
            } else if (trail.size() == LONGEST_TRAIL) {
              trail.remove(0);
            }
            return trail.add(input);
          }

          @Override
          public boolean isSpent() {
            return cost >= effort.cost() * BUDGET_FACTOR || Thread.currentThread().isInterrupted();
          }
        };
    try {
      TimeBox.run(effort.millis(), () -> shrinker.shrink(failure.data().input(), trial));
    } catch (UnusableInputException notValid) {
      // Verify names the rule that it breaks.
    }
    return trail;
  }
}
