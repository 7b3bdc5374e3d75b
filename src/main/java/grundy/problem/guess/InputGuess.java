package grundy.problem.guess;

import grundy.io.Bytes;
import grundy.problem.Family;
import grundy.problem.InputMaker;
import grundy.problem.Size;
import grundy.problem.description.Description;
import java.util.List;
import java.util.Optional;

/** What the inputs of a problem suggest about its description. */
public sealed interface InputGuess {
  /** A description that reads every given input. */
  record Fits(Description description) implements InputGuess, InputMaker {
    @Override
    public List<Family> families() {
      return description.families();
    }

    @Override
    public Bytes generate(String family, Size size, long seed, int index) {
      return description.generate(family, size, seed, index);
    }

    @Override
    public Optional<String> guess() {
      return Optional.of(description.text());
    }
  }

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
