package grundy.engine.compile;

import grundy.problem.MethodForm;
import org.jspecify.annotations.Nullable;

/**
 * What decides where a submission starts.
 *
 * @param mainClass the value of --main
 * @param methodName the value of --method
 * @param form the problem's method, if a method alone can solve it
 */
public record EntryChoice(
    @Nullable String mainClass, @Nullable String methodName, @Nullable MethodForm form) {
  /** No flag chooses, and only a main method will do. */
  public static final EntryChoice ANY_MAIN = new EntryChoice(null, null, null);
}
