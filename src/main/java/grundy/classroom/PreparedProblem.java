package grundy.classroom;

import grundy.formats.FlaggedAnswer;
import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.problem.WithOtherCases;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A problem whose cases for one seed are generated and solved once, for the whole class. */
final class PreparedProblem implements WithOtherCases {
  private final Problem problem;
  private final long seed;
  private final List<TestCase> cases;
  private final String fingerprint;

  PreparedProblem(Problem problem, long seed, CaseSpool spool) throws IOException {
    List<TestCase> kept = new ArrayList<>();
    Fingerprint content = new Fingerprint().add(problem.id()).add(problem.title());
    for (TestCase each : problem.cases(seed)) {
      CaseData made = each.data().get();
      Bytes answer = FlaggedAnswer.carryOver(made.answer(), spool.keep(made.answer()));
      CaseData data = new CaseData(spool.keep(made.input()), answer);
      content.add(each.name()).add(each.origin().name()).add(data.input()).add(data.answer());
      kept.add(new TestCase(each.name(), each.origin(), () -> data));
    }
    this.problem = problem;
    this.seed = seed;
    this.cases = List.copyOf(kept);
    this.fingerprint = content.finish();
  }

  /** Changes with the name, the order or any byte of a case. */
  String fingerprint() {
    return fingerprint;
  }

  @Override
  public List<TestCase> cases(long seed) {
    return seed == this.seed ? cases : problem.cases(seed);
  }

  @Override
  public Problem original() {
    return problem;
  }
}
