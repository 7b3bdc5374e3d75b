package grundy.problem;

import java.util.OptionalDouble;

/**
 * A checker's answer on one output.
 *
 * @param message why it is wrong, as a clause: "expected First, but it printed Second"
 * @param line how many lines that are not blank came before the wrong one
 * @param score where the checker gives one
 */
public record Ruling(boolean accepted, String message, int line, OptionalDouble score) {
  public static final Ruling ACCEPTED = new Ruling(true, "", 0, OptionalDouble.empty());

  public static Ruling wrong(int line, String message) {
    return new Ruling(false, message, line, OptionalDouble.empty());
  }
}
