package grundy.authoring;

import java.util.List;

/** All checks of one problem. */
public record Verification(String problem, boolean passed, List<Check> checks) {
  public static Verification of(String problem, List<Check> checks) {
    return new Verification(problem, checks.stream().allMatch(Check::passed), List.copyOf(checks));
  }
}
