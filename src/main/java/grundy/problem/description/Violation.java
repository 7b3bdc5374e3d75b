package grundy.problem.description;

/**
 * The first place where an input departs from its description.
 *
 * @param line of the input, from 1
 * @param reason what is there, and the rule that it breaks
 */
public record Violation(int line, String reason) {
  public String text() {
    return "line " + line + ": " + reason;
  }
}
