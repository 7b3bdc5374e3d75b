package grundy.judge;

import grundy.problem.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Checker;
import grundy.problem.Explainer;
import grundy.problem.Games;
import grundy.problem.Limits;
import grundy.problem.MethodForm;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.util.List;
import java.util.Optional;

/** A problem whose only case is an input that the user gave. */
public record OneInput(Problem problem, CaseData data) implements Problem {
  public static final String CASE_NAME = "input";

  /** For a problem of games. The program gets the exact layout, however the input was typed. */
  public static OneInput of(Problem problem, Bytes typed) {
    Games games = problem.games().orElseThrow();
    Bytes input = games.write(games.read(typed));
    return new OneInput(problem, new CaseData(input, games.solve(input)));
  }

  @Override
  public String id() {
    return problem.id();
  }

  @Override
  public String title() {
    return problem.title();
  }

  @Override
  public Limits limits() {
    return problem.limits();
  }

  /** It counts as a sample, so that its output is kept even when it passes. */
  @Override
  public List<TestCase> cases(long seed) {
    return List.of(new TestCase(CASE_NAME, TestCase.Origin.SAMPLE, () -> data));
  }

  @Override
  public Checker checker() {
    return problem.checker();
  }

  @Override
  public Optional<Games> games() {
    return problem.games();
  }

  @Override
  public Optional<Explainer> explainer() {
    return problem.explainer();
  }

  @Override
  public Optional<MethodForm> method() {
    return problem.method();
  }
}
