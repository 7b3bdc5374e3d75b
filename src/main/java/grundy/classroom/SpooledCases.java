package grundy.classroom;

import grundy.io.Digest;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A problem's cases for one seed, generated and solved once for the whole class.
 *
 * @param problem has these cases
 * @param fingerprint changes with the name, the order or any byte of a case
 */
record SpooledCases(Problem problem, String fingerprint) {
  static SpooledCases of(Problem problem, long seed, CaseSpool spool) throws IOException {
    List<TestCase> kept = new ArrayList<>();
    Digest content = new Digest().add(problem.key()).add(problem.title());
    for (TestCase each : problem.cases(seed)) {
      CaseData made = each.data().get();
      CaseData data = made.copiedTo(spool.keep(made.input()), spool.keep(made.answer()));
      content.add(each.name()).add(each.group()).add(data.input()).add(data.answer());
      kept.add(each.withData(() -> data));
    }
    List<TestCase> cases = List.copyOf(kept);
    return new SpooledCases(
        problem.withCases(asked -> asked == seed ? cases : problem.cases(asked)), content.hex());
  }
}
