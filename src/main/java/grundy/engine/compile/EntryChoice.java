package grundy.engine.compile;

import grundy.problem.MethodForm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What decides where a submission starts, and what it may not use.
 *
 * @param mainClass the value of --main
 * @param methodName the value of --method
 * @param form the problem's method, if a method alone can solve it
 * @param forbidden classes and members of the JDK, by their full names
 */
public record EntryChoice(
    @Nullable String mainClass,
    @Nullable String methodName,
    @Nullable MethodForm form,
    List<String> forbidden) {
  /** No flag chooses, and only a main method will do. */
  public static final EntryChoice ANY_MAIN = new EntryChoice(null, null, null);

  public EntryChoice(
      @Nullable String mainClass, @Nullable String methodName, @Nullable MethodForm form) {
    this(mainClass, methodName, form, List.of());
  }
}
