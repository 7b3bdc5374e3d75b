package grundy.problem.guess;

import grundy.io.Bytes;
import grundy.problem.description.Description;
import grundy.problem.description.DescriptionException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Guesses from the small inputs, and has the validator try the rest. A large input is studied only
 * when it refutes the guess, and the largest first, since it is likeliest to show the bounds.
 */
final class Guesser {
  private static final long FIRST_BYTES = 64 << 10;
  private static final long MOST_BYTES = 32 << 20;
  private static final String START = "n=1..100\na[n]=1..100\n";

  private record Input(Bytes bytes, long length) {}

  private final List<Input> studied = new ArrayList<>();
  private final List<Input> waiting = new ArrayList<>();
  private final String statement;

  Guesser(List<? extends Bytes> inputs, String statement) {
    this.statement = statement;
    for (Bytes input : inputs) {
      waiting.add(new Input(input, input.length()));
    }
    waiting.sort(Comparator.comparingLong(Input::length).reversed());
    long total = 0;
    for (int last = waiting.size() - 1; last >= 0; last--) {
      total += waiting.get(last).length();
      if (total <= FIRST_BYTES || studied.isEmpty()) {
        studied.add(waiting.remove(last));
      }
    }
  }

  InputGuess guess() {
    String start = START;
    for (int batch = 1; studied.stream().mapToLong(Input::length).sum() <= MOST_BYTES; batch *= 2) {
      Optional<Description> guess = fromStudied();
      if (guess.isEmpty()) {
        break;
      }
      List<Input> refuting =
          waiting.stream().filter(input -> !reads(guess.get(), input)).limit(batch).toList();
      if (refuting.isEmpty()) {
        return new InputGuess.Fits(guess.get());
      }
      start = guess.get().text();
      waiting.removeAll(refuting);
      studied.addAll(refuting);
      studied.sort(Comparator.comparingLong(Input::length));
    }
    return new InputGuess.NoFit(start);
  }

  private Optional<Description> fromStudied() {
    List<List<InputLine>> examples =
        studied.stream().map(input -> InputLine.allOf(input.bytes().text())).toList();
    return LayoutSearch.simplest(examples)
        .flatMap(
            reading ->
                checked(reading, statement)
                    .or(() -> statement.isEmpty() ? Optional.empty() : checked(reading, "")));
  }

  private Optional<Description> checked(Reading reading, String bounds) {
    try {
      Description description =
          Description.parse(Describer.describe(reading, new StatedBounds(bounds)));
      return Optional.of(description)
          .filter(it -> studied.stream().allMatch(input -> reads(it, input)));
    } catch (DescriptionException unsayable) {
      return Optional.empty(); // Such as a letter that the language lacks, or bounds too large.
    }
  }

  private static boolean reads(Description description, Input input) {
    return description.check(input.bytes()).isEmpty();
  }
}
