package grundy.problem;

import grundy.io.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * What a package shows a contestant in place of a case's input and answer. Each is absent where the
 * case's own file may be shown, and empty where nothing may.
 */
public record ShownFiles(@Nullable Bytes input, @Nullable Bytes answer) {
  public static final ShownFiles OWN = new ShownFiles(null, null);

  public static ShownFiles of(Problem problem, String caseName) {
    return problem.withheld().map(withheld -> withheld.shown().apply(caseName)).orElse(OWN);
  }
}
