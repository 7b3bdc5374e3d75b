package grundy.games.theory;

import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** A heap from which a move takes one of some fixed amounts, all positive. */
public record Subtraction(List<Integer> amounts) implements PartRules<Integer> {
  private static final int MAX_AMOUNT = 1000;

  /** Reads "1,3,4". */
  public static Subtraction parse(String typed) {
    SortedSet<Integer> amounts = new TreeSet<>();
    for (String word : typed.strip().split("\\s*,\\s*|\\s+", -1)) {
      if (!word.matches("0*[1-9]\\d{0,8}") || Integer.parseInt(word) > MAX_AMOUNT) {
        throw new UnusableInputException(
            ("a move cannot take \"" + Words.abridge(word, 40) + "\"; give --subtract whole")
                + (" numbers from 1 to " + MAX_AMOUNT + ", as in 1,3,4"));
      }
      amounts.add(Integer.valueOf(word));
    }
    return new Subtraction(List.copyOf(amounts));
  }

  @Override
  public List<List<Integer>> moves(Integer heap) {
    return amounts.stream().filter(take -> take <= heap).map(take -> List.of(heap - take)).toList();
  }

  /** How many smaller heaps in a row decide the worth of the next. */
  public int memory() {
    return Collections.max(amounts);
  }

  /** The same moves, where whoever cannot move has won. */
  public Rules<Integer> misere() {
    return new Rules<>() {
      @Override
      public List<Integer> moves(Integer heap) {
        return Subtraction.this.moves(heap).stream().map(left -> left.get(0)).toList();
      }

      @Override
      public boolean stuckWins(Integer heap) {
        return true;
      }
    };
  }
}
