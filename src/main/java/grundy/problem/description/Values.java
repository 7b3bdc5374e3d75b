package grundy.problem.description;

import grundy.problem.description.Rule.Series;
import grundy.problem.description.Rule.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** What a valid input holds, or one round of it, by the names of its description. */
public final class Values {
  private final Parts parts;
  private final int root;

  Values(Parts parts, int root) {
    this.parts = parts;
    this.root = root;
  }

  /** The first number of that name. */
  public long number(String name) {
    return numbersOf(name).findFirst().orElseThrow();
  }

  /** Every number of that name, in order, in units of its last decimal. An edge has u and v. */
  public long[] numbers(String name) {
    return numbersOf(name).toArray();
  }

  /** Every word or number of that name, in order, as it is written. */
  public List<String> words(String name) {
    return inside().filter(part -> isNamed(part, name)).mapToObj(this::text).toList();
  }

  /** The rounds of the outermost {@code repeat}s and graphs, such as the tests of an input. */
  public List<Values> rounds() {
    List<Values> rounds = new ArrayList<>();
    int part = root + 1;
    while (part < parts.end(root)) {
      if (parts.rule(part) instanceof Series series && series.kind() == Series.Kind.ROUNDS) {
        Arrays.stream(parts.children(part)).forEach(round -> rounds.add(new Values(parts, round)));
        part = parts.end(part);
      } else {
        part++;
      }
    }
    return rounds;
  }

  private IntStream inside() {
    return IntStream.range(root, parts.end(root));
  }

  private LongStream numbersOf(String name) {
    return inside()
        .filter(part -> isNamed(part, name) && parts.rule(part) instanceof Value)
        .mapToLong(part -> ((Value) parts.rule(part)).spelling().meaning(parts.value(part)));
  }

  private boolean isNamed(int part, String name) {
    if (parts.rule(part) instanceof Value value) {
      return value.name().equals(name) && !(value.spelling() instanceof Spelling.Letter);
    }
    return parts.rule(part) instanceof Series word
        && word.kind() == Series.Kind.WORD
        && word.length().name().equals(name);
  }

  private String text(int part) {
    return parts.rule(part) instanceof Value value
        ? value.spelling().text(parts.value(part))
        : Arrays.stream(parts.children(part)).mapToObj(this::text).collect(Collectors.joining());
  }
}
