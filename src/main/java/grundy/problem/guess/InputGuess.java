package grundy.problem.guess;

import grundy.io.Bytes;
import grundy.problem.description.Description;
import java.util.List;

/** What the inputs of a problem suggest about its description. */
public sealed interface InputGuess {
  /** A description that reads every given input. */
  record Fits(Description description) implements InputGuess {}

  /** Nothing fits. {@code start} is the text of a valid description for the user to rewrite. */
  record NoFit(String start) implements InputGuess {}

  /**
   * Guesses from the inputs, with the bounds of the statement where they hold the inputs.
   *
   * @param statement Markdown, LaTeX or plain text, and empty if there is none
   */
  static InputGuess from(List<? extends Bytes> inputs, String statement) {
    return new Guesser(inputs, statement).guess();
  }
}
