package grundy.problem;

import org.jspecify.annotations.Nullable;

/**
 * A checker's answer on one output.
 *
 * @param message why it is wrong, as a clause: "expected First, but it printed Second". A validator
 *     may remark on a right output too.
 * @param line how many lines that are not blank came before the wrong one
 * @param teamMessage what a contestant may read in place of a validator's message
 */
public record Ruling(
    boolean accepted,
    String message,
    int line,
    @Nullable Points points,
    @Nullable String teamMessage) {
  public static final Ruling ACCEPTED = new Ruling(true, "", 0, null);

  public Ruling(boolean accepted, String message, int line, @Nullable Points points) {
    this(accepted, message, line, points, null);
  }

  /** A validator's own score: the case's points, or the part of its maximum that it earns. */
  public record Points(double value, boolean isPart) {}

  public static Ruling wrong(int line, String message) {
    return new Ruling(false, message, line, null);
  }
}
