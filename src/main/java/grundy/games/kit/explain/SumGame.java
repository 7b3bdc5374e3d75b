package grundy.games.kit.explain;

import grundy.problem.explanation.Passage;
import grundy.problem.explanation.Picture;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * One game taken apart, with its working: each Grundy number with its mex, their XOR, and the move.
 *
 * @param description a sentence that gives the position
 * @param numbers the position as in a {@link Picture}
 */
public record SumGame<P>(
    String description,
    PartMoves<P> parts,
    Position<P> position,
    Picture.Kind kind,
    List<Long> numbers) {
  private static final int MAX_ROWS = 12;

  /** Only Nim piles are worth more, and a page has no room to list their moves as well. */
  private static final int MAX_BITS_BESIDE_MOVES = 24;

  private static final String MEX =
      "A Grundy number is the mex, the least number missing, of those that one move can leave.";

  /** The problem's own idea, then the working, then what follows from it. */
  public List<Passage> theory(String idea) {
    return List.of(Passage.of(idea), working(), conclusion());
  }

  /** The table of a game of one part and a few moves; empty if it has none. */
  public List<List<String>> options(String heading, Function<P, String> label) {
    List<List<String>> table = new ArrayList<>();
    table.add(List.of(heading, "Grundy", "The opponent"));
    for (Move<P> move : parts.someMoves(position, MAX_ROWS).toList()) {
      long grundy = parts.grundyAfter(move);
      table.add(
          List.of(
              label.apply(move.into().get(0)),
              Long.toString(grundy),
              grundy == 0 ? "loses" : "wins"));
    }
    return table.size() == 1 ? List.of() : table;
  }

  public Passage working() {
    if (position.size() == 0) {
      return Passage.of("Nothing is in play.");
    }
    if (position.size() == 1) {
      P only = position.counts().keySet().iterator().next();
      return Passage.of(
          MEX + " Here that is mex " + parts.reachable(only) + " = " + parts.grundy(only) + ".");
    }
    long all = position.counts().keySet().stream().mapToLong(parts::grundy).max().orElse(0);
    int bits = Long.toBinaryString(all).length();
    List<List<String>> table = new ArrayList<>();
    table.add(List.of("Part", "Count", "Moves leave", "Mex", "Binary"));
    long unlisted = parts.nimSum(position);
    long others = position.size();
    for (P part : listed()) {
      long count = position.count(part);
      long grundy = parts.grundy(part);
      table.add(
          List.of(
              parts.name(part),
              Long.toString(count),
              parts.reachable(part),
              Long.toString(grundy),
              count % 2 == 0 ? "cancel" : binary(grundy, bits)));
      unlisted ^= count % 2 * grundy;
      others -= count;
    }
    if (others > 0) {
      table.add(total("XOR of the others", others, unlisted, bits));
    }
    table.add(total("XOR of all", position.size(), parts.nimSum(position), bits));
    if (bits > MAX_BITS_BESIDE_MOVES) {
      table.replaceAll(row -> List.of(row.get(0), row.get(1), row.get(3), row.get(4)));
    }
    return new Passage(
        MEX + " A position is worth the XOR of its parts, so equal parts cancel in pairs.", table);
  }

  public Passage conclusion() {
    Optional<Move<P>> move = parts.balancingMove(position);
    long sum = parts.nimSum(position);
    if (parts.someMoves(position, 1).findAny().isEmpty()) {
      return Passage.of("A position without a move is worth 0, and the player to move loses.");
    }
    if (move.isEmpty()) {
      return Passage.of(
          "The position is worth 0, so the player to move loses. Every move leaves something other"
              + " than 0, and the opponent returns to 0 until no move is left.");
    }
    String verdict = "The position is worth " + sum + ", not 0, so the player to move wins by";
    String sequel = " From 0 every move leads away again, so the last move is the winner's.";
    if (position.size() == 1) {
      return Passage.of(verdict + " leaving 0." + sequel);
    }
    P part = move.get().from();
    long before = parts.grundy(part);
    return Passage.of(
        (verdict + " making it 0. That takes a part with a 1 in the highest bit of the XOR: the ")
            + (parts.name(part) + " goes from being worth " + before + " to ")
            + (before + " XOR " + sum + " = " + (before ^ sum) + "." + sequel));
  }

  /** The first parts, and the one that the winning move changes. */
  private Set<P> listed() {
    Set<P> listed = new LinkedHashSet<>();
    position.counts().keySet().stream().limit(MAX_ROWS).forEach(listed::add);
    parts.balancingMove(position).ifPresent(move -> listed.add(move.from()));
    return listed;
  }

  private static List<String> total(String label, long count, long value, int bits) {
    return List.of(label, Long.toString(count), "", Long.toString(value), binary(value, bits));
  }

  public static String binary(long value, int bits) {
    String digits = Long.toBinaryString(value);
    return "0".repeat(Math.max(0, bits - digits.length())) + digits;
  }
}
