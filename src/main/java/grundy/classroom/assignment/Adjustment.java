package grundy.classroom.assignment;

import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.store.history.Correction;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What comes between the points that a result earns and a person's mark: first lateness, then the
 * teacher's word. Points are null where there is no mark, as in {@link Points}.
 */
public record Adjustment(int daysLate, BigDecimal percentOff, Correction correction) {
  public static final Adjustment NONE = new Adjustment(0, BigDecimal.ZERO, Correction.NONE);

  private static final int LONGEST_COMMENT = 2_000;

  /**
   * The teacher's word, from what they typed. Either text may be empty.
   *
   * @throws UnusableInputException with a clause that says what is wrong
   */
  public static Correction correction(String points, String comment, BigDecimal most) {
    BigDecimal number =
        points.matches("\\d{1,9}([.,]\\d{1,2})?") ? new BigDecimal(points.replace(',', '.')) : null;
    if (!points.isEmpty() && (number == null || number.compareTo(most) > 0)) {
      throw new UnusableInputException(
          "points takes a number from 0 to %s, with two decimals at most, not '%s'"
              .formatted(Points.text(most), Words.abridge(points, 40)));
    } else if (comment.length() > LONGEST_COMMENT) {
      throw new UnusableInputException(
          "a comment may have " + Words.count(LONGEST_COMMENT, "character") + "; shorten it");
    }
    return new Correction(number == null ? null : Points.plain(number), comment.strip());
  }

  public Adjustment with(Correction other) {
    return new Adjustment(daysLate, percentOff, other);
  }

  /** The part of a result's points that lateness leaves. */
  public double kept() {
    return 1 - percentOff.doubleValue() / 100;
  }

  /** Before the teacher's word. */
  public @Nullable BigDecimal computed(@Nullable BigDecimal earned) {
    return earned == null || daysLate == 0
        ? earned
        : Points.plain(earned.subtract(deduction(earned)));
  }

  public @Nullable BigDecimal points(@Nullable BigDecimal earned) {
    return correction.points() != null ? correction.points() : computed(earned);
  }

  private BigDecimal deduction(BigDecimal earned) {
    return Points.plain(
        earned.multiply(percentOff).movePointLeft(2).setScale(2, RoundingMode.HALF_DOWN));
  }

  /** The arithmetic and the comment, for the student; empty if nothing was adjusted. */
  public String explanation(@Nullable BigDecimal earned) {
    StringJoiner sentences = new StringJoiner(" ");
    if (daysLate > 0 && earned != null) {
      sentences.add(
          "%s late, so %s%% off: %s − %s = %s."
              .formatted(
                  Words.count(daysLate, "day"),
                  Points.text(percentOff),
                  Points.text(earned),
                  Points.text(deduction(earned)),
                  Points.text(computed(earned))));
    }
    if (correction.points() != null) {
      sentences.add(
          "Set by the teacher to %s; computed: %s."
              .formatted(Points.text(correction.points()), Points.text(computed(earned))));
    }
    if (!correction.comment().isEmpty()) {
      sentences.add("The teacher’s comment: " + correction.comment());
    }
    return sentences.toString();
  }

  /** What applies, as the JSON of a person's problem has it. */
  public record Fields(
      @Nullable BigDecimal deduction,
      @Nullable BigDecimal computedPoints,
      @Nullable String comment) {}

  public Fields fields(@Nullable BigDecimal earned) {
    return new Fields(
        daysLate > 0 && earned != null ? deduction(earned) : null,
        correction.points() == null ? null : computed(earned),
        correction.comment().isEmpty() ? null : correction.comment());
  }
}
