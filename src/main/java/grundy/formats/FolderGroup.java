package grundy.formats;

import grundy.io.Bytes;
import grundy.problem.Group;
import grundy.problem.description.Description;
import grundy.problem.description.Violation;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * One of the groups in a folder's grundy.yaml.
 *
 * @param where empty if it takes any valid input
 * @param description the folder's, narrowed by {@code where}; absent if the folder has none
 */
public record FolderGroup(Group scored, String where, Optional<Description> description) {
  public String name() {
    return scored.name();
  }

  /** "40 for small (n <= 100)". */
  public String describe() {
    String points = BigDecimal.valueOf(scored.maxScore()).stripTrailingZeros().toPlainString();
    return points + " for " + name() + (where.isEmpty() ? "" : " (" + where + ")");
  }

  /** The first rule of the description or of {@code where} that the input breaks. */
  public Optional<Violation> check(Bytes input) {
    return description.flatMap(narrowed -> narrowed.check(input));
  }
}
