package grundy.problem.description;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.Bytes;
import grundy.problem.description.Rule.Value;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** What a valid input holds, or one round of it, by the names of its description. */
record Values(Parts parts, int root) {
  static Values of(Description description, Bytes input) {
    Parts parts = new Parts();
    assertThat(new InputValidator(description.grammar(), input.text(), true, parts).violation())
        .isEmpty();
    return new Values(parts, 0);
  }

  /** The first number of that name. */
  long number(String name) {
    return numbersOf(name).findFirst().orElseThrow();
  }

  /** Every number of that name, in order, in units of its last decimal. An edge has u and v. */
  long[] numbers(String name) {
    return numbersOf(name).toArray();
  }

  private IntStream inside() {
    return IntStream.range(root, parts.end(root));
  }

  private LongStream numbersOf(String name) {
    return inside()
        .filter(part -> parts.rule(part) instanceof Value value && value.name().equals(name))
        .mapToLong(part -> ((Value) parts.rule(part)).spelling().meaning(parts.value(part)));
  }
}
