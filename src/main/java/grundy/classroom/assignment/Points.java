package grundy.classroom.assignment;

import grundy.engine.judge.GradeResult;
import grundy.problem.Verdict;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The arithmetic of marks, for a batch and for the server. A result earns a share, the best share
 * earns points, and points add up to a total. Where the judge failed there is no mark, which is not
 * a zero: the share is {@link #NO_SHARE}, and the points and their total are null.
 */
public final class Points {
  private static final double NO_SHARE = -1;

  /** Fewer digits than a double has, which undoes its error, so that halves round up. */
  private static final MathContext EXACT = new MathContext(14);

  private Points() {}

  /** From 0 to 1. The server stores this, so that a change of points needs no regrading. */
  public static double share(GradeResult result) {
    BigDecimal score = result.score();
    BigDecimal most = result.maxScore();
    if (score == null || most == null) {
      return NO_SHARE;
    } else if (most.signum() <= 0) {
      return result.verdict() == Verdict.AC ? 1 : 0;
    }
    return Math.max(0, Math.min(1, score.doubleValue() / most.doubleValue()));
  }

  /** The highest share, or none if the judge failed on a submission that might have a higher. */
  public static <T> double best(List<T> submissions, ToDoubleFunction<T> share) {
    double best = submissions.stream().mapToDouble(share).max().orElse(0);
    return best < 1 && submissions.stream().mapToDouble(share).anyMatch(each -> each < 0)
        ? NO_SHARE
        : best;
  }

  /** That share of {@code most}, to two decimals. */
  public static @Nullable BigDecimal earned(double share, BigDecimal most) {
    return share < 0
        ? null
        : plain(most.multiply(BigDecimal.valueOf(share), EXACT).setScale(2, RoundingMode.HALF_UP));
  }

  /** None if any problem has no mark, since a part of the total would pass for all of it. */
  public static @Nullable BigDecimal total(List<@Nullable BigDecimal> points) {
    return points.stream().anyMatch(Objects::isNull) ? null : sum(points);
  }

  /** Of the points that there are. */
  public static BigDecimal sum(List<? extends @Nullable BigDecimal> points) {
    BigDecimal sum = BigDecimal.ZERO;
    for (BigDecimal each : points) {
      sum = each == null ? sum : sum.add(each);
    }
    return plain(sum);
  }

  /** Without trailing zeros, and never in scientific notation. */
  public static BigDecimal plain(BigDecimal value) {
    BigDecimal stripped = value.stripTrailingZeros();
    return stripped.setScale(Math.max(0, stripped.scale()));
  }

  /** For a table, in which no mark is an empty cell. */
  public static String cell(@Nullable BigDecimal points) {
    return points == null ? "" : points.toPlainString();
  }

  public static String text(@Nullable BigDecimal points) {
    return points == null ? "No mark" : points.toPlainString();
  }

  public static String outOf(@Nullable BigDecimal points, BigDecimal most) {
    return points == null ? text(null) : text(points) + " of " + text(most);
  }
}
