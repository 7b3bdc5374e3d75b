package grundy.problem;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * What a submission earned in a group of cases, or in all.
 *
 * @param verdict SKIPPED if the group was not run, or needs one that failed
 * @param maxScore absent where there is no bound
 * @param hint present only if a case of the group failed
 */
public record Score(
    String name,
    Verdict verdict,
    BigDecimal score,
    @Nullable BigDecimal maxScore,
    @Nullable String hint) {
  private static final int DECIMALS = 6;

  public static Score of(String name, Verdict verdict, double score, double maxScore) {
    return new Score(
        name,
        verdict,
        rounded(score),
        Double.isInfinite(maxScore) ? null : rounded(maxScore),
        null);
  }

  Score withHint(@Nullable String words) {
    return new Score(name, verdict, score, maxScore, words);
  }

  /** "40 of 100", or "12.5". */
  public String points() {
    return score.toPlainString() + (maxScore == null ? "" : " of " + maxScore.toPlainString());
  }

  /** Three thirds of 100 are 100, and JSON shows it as that. */
  private static BigDecimal rounded(double value) {
    BigDecimal plain =
        BigDecimal.valueOf(value).setScale(DECIMALS, RoundingMode.HALF_UP).stripTrailingZeros();
    return plain.setScale(Math.max(0, plain.scale()));
  }
}
