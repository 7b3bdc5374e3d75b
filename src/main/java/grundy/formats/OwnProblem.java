package grundy.formats;

import grundy.problem.Checker;
import grundy.problem.Games;
import grundy.problem.Limits;
import grundy.problem.MethodForm;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.util.List;
import java.util.Optional;

/**
 * A problem that was read from the user's files.
 *
 * @param name that of its folder or archive
 * @param cases whose answers carry the flags that they are compared under, so copy one only with
 *     {@link FlaggedAnswer#carryOver}
 * @param rules a digest of all but the cases and limits that a verdict depends on: the comparison,
 *     its flags, the validator and the included files
 */
public record OwnProblem(
    String name,
    String title,
    Limits limits,
    List<TestCase> cases,
    Checker checker,
    IncludedFiles included,
    Examples examples,
    String rules)
    implements Problem {

  /** No built-in id starts so, whatever the folder is called. */
  @Override
  public String id() {
    return "own-" + name;
  }

  @Override
  public List<TestCase> cases(long seed) {
    return cases;
  }

  @Override
  public Optional<Games> games() {
    return Optional.empty();
  }

  @Override
  public Optional<MethodForm> method() {
    return Optional.empty();
  }
}
