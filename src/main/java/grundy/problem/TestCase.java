package grundy.problem;

import java.util.function.Supplier;

/**
 * A named case. Each call of {@code data} may generate and solve it anew, so call it once.
 *
 * @param group {@link #SAMPLE}, or the name of a group of secret cases
 */
public record TestCase(String name, String group, Supplier<CaseData> data) {
  public static final String SAMPLE = "sample";
  public static final String SECRET = "secret";

  public boolean isSample() {
    return group.equals(SAMPLE);
  }

  public TestCase withData(Supplier<CaseData> other) {
    return new TestCase(name, group, other);
  }
}
