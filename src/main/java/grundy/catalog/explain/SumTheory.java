package grundy.catalog.explain;

import grundy.problem.Passage;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The working of a sum of parts: each Grundy number with its mex, their XOR, and the move. */
record SumTheory<P>(Parts<P> parts, Position<P> position) {
  private static final int MOST_ROWS = 12;
  private static final String MEX =
      "A Grundy number is the mex, the least number missing, of those that one move can leave.";

  static <P> SumTheory<P> of(SumExplainer.Setup<P> setup) {
    return new SumTheory<>(setup.parts(), setup.position());
  }

  /** The problem's own idea, then the working, then what follows from it. */
  List<Passage> after(String idea) {
    return List.of(Passage.of(idea), working(), conclusion());
  }

  Passage working() {
    if (position.size() == 0) {
      return Passage.of("A position without parts is worth 0.");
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
    return new Passage(
        MEX + " A position is worth the XOR of its parts, so equal parts cancel in pairs.", table);
  }

  Passage conclusion() {
    Optional<Move<P>> move = parts.balancingMove(position);
    long sum = parts.nimSum(position);
    if (move.isEmpty()) {
      return Passage.of(
          "The position is worth 0, so the player to move loses. No move keeps a part's Grundy"
              + " number, so every move leaves something other than 0, and the opponent returns"
              + " to 0 until no move is left.");
    }
    long before = parts.grundy(move.get().from());
    String change =
        position.size() == 1
            ? "The winning move leaves 0"
            : "The winning move turns a Grundy number of "
                + (before + " into " + before + " XOR " + sum + " = " + (before ^ sum))
                + ", which makes the whole 0";
    return Passage.of(
        ("The position is worth " + sum + ", not 0, so the player to move wins. ")
            + (change + ", and from 0 every move leads away again."));
  }

  /** The first parts, and the one that the winning move changes. */
  private Set<P> listed() {
    Set<P> listed = new LinkedHashSet<>();
    position.counts().keySet().stream().limit(MOST_ROWS).forEach(listed::add);
    parts.balancingMove(position).ifPresent(move -> listed.add(move.from()));
    return listed;
  }

  private static List<String> total(String label, long count, long value, int bits) {
    return List.of(label, Long.toString(count), "", Long.toString(value), binary(value, bits));
  }

  static String binary(long value, int bits) {
    String digits = Long.toBinaryString(value);
    return "0".repeat(Math.max(0, bits - digits.length())) + digits;
  }
}
