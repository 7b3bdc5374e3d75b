package grundy.problem;

import java.util.function.Supplier;

/**
 * A named case. Each call of {@code data} may generate and solve it anew, so call it once.
 *
 * @param group {@link #SAMPLE}, or the name of a group that scores
 * @param isSample whether anyone may see it; a JUnit test may be a sample and still score
 */
public record TestCase(String name, String group, boolean isSample, Supplier<CaseData> data) {
  public static final String SAMPLE = "sample";
  public static final String SECRET = "secret";

  public TestCase(String name, String group, Supplier<CaseData> data) {
    this(name, group, group.equals(SAMPLE), data);
  }

  public TestCase withData(Supplier<CaseData> other) {
    return new TestCase(name, group, isSample, other);
  }
}
