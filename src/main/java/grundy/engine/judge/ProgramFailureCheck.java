package grundy.engine.judge;

import grundy.engine.run.SharingPolicy;
import grundy.engine.shrink.Effort;
import grundy.engine.shrink.FailureCheck;
import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import grundy.problem.Answers;
import grundy.problem.CaseData;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Verdict;
import grundy.problem.lines.TidyLines;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Tells the shrinker whether an input brings back one failure, and which games may be why. */
final class ProgramFailureCheck implements FailureCheck {

  private final Games games;
  private final Answers answers;
  private final CaseJudge caseJudge;
  private final Failure failure;

  ProgramFailureCheck(Games games, Answers answers, CaseJudge caseJudge, Failure failure) {
    this.games = games;
    this.answers = answers;
    this.caseJudge = caseJudge;
    this.failure = failure;
  }

  @Override
  public Observation run(List<Game> list) throws InterruptedException {
    Bytes input = games.write(list);
    boolean answersMatter = failure.outcome().verdict() == Verdict.WA;
    CaseData data;
    try {
      data = new CaseData(input, answersMatter ? answers.to(input) : Bytes.of(""));
    } catch (UnusableInputException referenceFailed) {
      return new Observation(false, List.of(), true, Effort.TIMEOUT_COST);
    }
    Outcome outcome = caseJudge.probe(data);
    int cost = costOf(outcome);
    if (cost > 1) {
      caseJudge.prepareFresh();
    }
    boolean fails = failure.isLike(outcome);
    try {
      List<String> printed = TidyLines.slice(outcome.facts().output(), 0, list.size() + 1);
      if (!outcome.facts().clean()) {
        // Unless its output is buffered, it stopped in the first game that has no answer.
        int stoppedIn = Math.min(printed.size(), list.size() - 1);
        return new Observation(fails, List.of(stoppedIn), false, cost);
      } else if (!fails) {
        return new Observation(false, List.of(), true, cost);
      }
      List<Integer> wrong = differences(TidyLines.slice(data.answer(), 0, list.size()), printed);
      return new Observation(true, wrong, printed.size() == list.size(), cost);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static int costOf(Outcome outcome) {
    if (outcome.verdict() == Verdict.TLE) {
      return Effort.TIMEOUT_COST;
    }
    return SharingPolicy.mayReuse(outcome.facts()) ? 1 : Effort.JVM_COST;
  }

  private static List<Integer> differences(List<String> expected, List<String> printed) {
    List<Integer> wrong = new ArrayList<>();
    for (int i = 0; i < expected.size(); i++) {
      if (i >= printed.size() || !expected.get(i).equals(printed.get(i))) {
        wrong.add(i);
      }
    }
    return wrong;
  }
}
