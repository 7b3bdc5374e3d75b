package grundy.games.theory;

import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A heap game by its octal code. The digit at place k says what may be left of a heap once k is
 * taken from it, as a sum: 1 for nothing, 2 for one heap, and 4 for two.
 *
 * @param digits from the one before the point on
 */
public record Octal(List<Integer> digits) implements PartRules<Integer> {
  private static final int MAX_PLACES = 100;

  /** Reads "0.77", ".77" or "4.07". */
  public static Octal parse(String code) {
    Matcher parts =
        Pattern.compile("([04]?)(?:[.·]([0-7]{0," + MAX_PLACES + "}))?").matcher(code.strip());
    if (!parts.matches() || !code.matches(".*[1-7].*")) {
      throw new UnusableInputException(
          ("\""
                  + Words.abridge(code, 40)
                  + "\" is not the code of an octal game; give 0 or 4, a point,")
              + (" and up to "
                  + MAX_PLACES
                  + " digits from 0 to 7 that allow some move, as in 0.77"));
    }
    String all =
        (parts.group(1).isEmpty() ? "0" : parts.group(1)) + Objects.toString(parts.group(2), "");
    return new Octal(all.replaceFirst("0+$", "").chars().mapToObj(digit -> digit - '0').toList());
  }

  /** A subtraction game has a 3 at the place of each amount. */
  public static Octal of(Subtraction game) {
    return new Octal(
        IntStream.rangeClosed(0, game.memory())
            .mapToObj(take -> game.amounts().contains(take) ? 3 : 0)
            .toList());
  }

  public String code() {
    return digits.get(0)
        + "."
        + (digits.size() == 1
            ? "0"
            : digits.stream().skip(1).map(String::valueOf).collect(Collectors.joining()));
  }

  /** The amounts whose taking may leave so many heaps, from 0 to 2. */
  public int[] takes(int heaps) {
    return IntStream.range(0, digits.size())
        .filter(take -> (digits.get(take) >> heaps) % 2 == 1)
        .toArray();
  }

  @Override
  public List<List<Integer>> moves(Integer heap) {
    return moves(heap, heap).toList();
  }

  /** The moves, but for splits whose smaller heap is above {@code maxSmaller}. */
  public Stream<List<Integer>> moves(int heap, int maxSmaller) {
    Stream<List<Integer>> none =
        Arrays.stream(takes(0)).filter(take -> take == heap).mapToObj(take -> List.of());
    Stream<List<Integer>> one =
        Arrays.stream(takes(1)).filter(take -> take < heap).mapToObj(take -> List.of(heap - take));
    Stream<List<Integer>> moves = Stream.concat(none, one);
    for (int take : takes(2)) {
      moves =
          Stream.concat(
              moves,
              IntStream.rangeClosed(1, Math.min(maxSmaller, (heap - take) / 2))
                  .mapToObj(smaller -> List.of(smaller, heap - take - smaller)));
    }
    return moves;
  }

  /**
   * The theorem of Guy and Smith: a period holds for ever once it holds for so many heaps from 0
   * up. A split of any larger heap leaves one that is a whole period past the start.
   */
  public int termsToProve(Period period) {
    return 2 * Math.max(1, period.start()) + 2 * period.length() + digits.size() - 1;
  }
}
