package grundy.games.theory;

import java.util.List;
import java.util.Optional;

/** From the index {@code start} on, a sequence repeats every {@code length} terms. */
public record Period(int start, int length) {
  private static final int MIN_ROUNDS = 3;
  private static final int MIN_TERMS = 6;

  /** The shortest period that comes round three times and spans two thirds of these terms. */
  public static Optional<Period> observed(List<?> terms) {
    for (int length = 1; length * MIN_ROUNDS <= terms.size(); length++) {
      Period period = longestRun(terms, length);
      int span = terms.size() - period.start();
      if (span >= Math.max(MIN_TERMS, length * MIN_ROUNDS) && span * 3 >= terms.size() * 2) {
        return Optional.of(period);
      }
    }
    return Optional.empty();
  }

  /**
   * The period of a sequence in which any {@code memory} terms in a row decide the next. Once such
   * a run has come twice, all that follows it must repeat, so the period holds for ever.
   */
  public static Optional<Period> proven(List<?> terms, int memory) {
    for (int length = 1; length + memory <= terms.size(); length++) {
      Period period = longestRun(terms, length);
      if (terms.size() - period.start() >= length + memory) {
        return Optional.of(period);
      }
    }
    return Optional.empty();
  }

  private static Period longestRun(List<?> terms, int length) {
    int start = terms.size() - length;
    while (start > 0 && terms.get(start - 1).equals(terms.get(start - 1 + length))) {
      start--;
    }
    return new Period(start, length);
  }
}
