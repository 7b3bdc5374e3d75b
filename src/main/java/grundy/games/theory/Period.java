package grundy.games.theory;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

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
    return earliest(terms, period -> period.start + period.length + memory);
  }

  /**
   * The period that starts first, among those that hold to the last term and have the terms that
   * their proof needs. It takes linear time, by the prefix function of Knuth, Morris and Pratt on
   * the terms in reverse.
   */
  public static Optional<Period> earliest(List<?> terms, ToIntFunction<Period> termsNeeded) {
    int last = terms.size() - 1;
    int[] border = new int[terms.size()];
    Period found = null;
    for (int back = 1; back <= last; back++) {
      int matched = border[back - 1];
      while (matched > 0 && !terms.get(last - back).equals(terms.get(last - matched))) {
        matched = border[matched - 1];
      }
      border[back] = terms.get(last - back).equals(terms.get(last - matched)) ? matched + 1 : 0;
      Period period = new Period(last - back, back + 1 - border[back]);
      found = termsNeeded.applyAsInt(period) <= terms.size() ? period : found;
    }
    return Optional.ofNullable(found);
  }

  private static Period longestRun(List<?> terms, int length) {
    int start = terms.size() - length;
    while (start > 0 && terms.get(start - 1).equals(terms.get(start - 1 + length))) {
      start--;
    }
    return new Period(start, length);
  }
}
