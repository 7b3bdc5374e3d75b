package grundy.engine.judge;

import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Games;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.problem.WithOtherCases;
import java.util.List;

/** A problem whose only case is an input that the user gave. */
public record OneInput(Problem original, CaseData data) implements WithOtherCases {
  public static final String CASE_NAME = "input";

  /** For a problem of games. The program gets the exact layout, however the input was typed. */
  public static OneInput of(Problem problem, Bytes typed) {
    Games games = problem.games().orElseThrow();
    Bytes input = games.write(games.read(typed));
    return new OneInput(problem, new CaseData(input, games.solve(input)));
  }

  /** It counts as a sample, so that its output is kept even when it passes. */
  @Override
  public List<TestCase> cases(long seed) {
    return List.of(new TestCase(CASE_NAME, TestCase.Origin.SAMPLE, () -> data));
  }
}
