package grundy.problem;

import java.util.function.Supplier;

/** A named case. Each call of {@code data} may generate and solve it anew, so call it once. */
public record TestCase(String name, Origin origin, Supplier<CaseData> data) {
  /** Where a case comes from. A sample is a stored case that the statement shows. */
  public enum Origin {
    SAMPLE,
    STORED,
    GENERATED
  }
}
