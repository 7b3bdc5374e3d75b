package grundy.classroom;

import grundy.io.Digest;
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
    Digest content = new Digest().add(problem.key()).add(problem.title());
    for (TestCase each : problem.cases(seed)) {
      CaseData made = each.data().get();
      CaseData data = made.copiedTo(spool.keep(made.input()), spool.keep(made.answer()));
      content.add(each.name()).add(each.group()).add(data.input()).add(data.answer());
      kept.add(each.withData(() -> data));
    }
    this.problem = problem;
    this.seed = seed;
    this.cases = List.copyOf(kept);
    this.fingerprint = content.hex();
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
