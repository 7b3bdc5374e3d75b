package grundy.store.history;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The teacher's word on one person's work on one problem.
 *
 * @param points in place of the computed ones; absent if those stand
 */
public record Correction(@Nullable BigDecimal points, String comment) {
  public static final Correction NONE = new Correction(null, "");

  public boolean isEmpty() {
    return points == null && comment.isEmpty();
  }
}
