package grundy.problem.description;

import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import java.util.Optional;

/** What a valid input is. It never changes, so threads may share it. */
public final class Description {
  private final String text;
  private final Grammar grammar;

  private Description(String text) {
    this.text = text;
    this.grammar = Parser.parse(text);
  }

  /**
   * Reads a description.
   *
   * @throws DescriptionException if it has a mistake, asks for a huge input, or no input is found
   *     that satisfies it
   */
  public static Description parse(String text) {
    return new Description(text);
  }

  public String text() {
    return text;
  }

  /** The first rule that the input breaks, if any. */
  public Optional<Violation> check(Bytes input) {
    return new Validator(grammar, input.text(), true, null).violation();
  }

  /**
   * The same without ranges, letters, {@code require} and {@code sum}. Lines, counts, fixed values,
   * choices of words, {@code distinct}, {@code sorted} and what a graph must form still hold.
   */
  public Optional<Violation> checkShape(Bytes input) {
    return new Validator(grammar, input.text(), false, null).violation();
  }

  /**
   * The values of a valid input.
   *
   * @throws UnusableInputException naming the line and the rule that the input breaks
   */
  public Values read(Bytes input) {
    return new Values(partsOf(input.text()), 0);
  }

  private Parts partsOf(String input) {
    Parts parts = new Parts();
    Optional<Violation> violation = new Validator(grammar, input, true, parts).violation();
    if (violation.isPresent()) {
      throw new UnusableInputException(violation.get().text());
    }
    return parts;
  }
}
