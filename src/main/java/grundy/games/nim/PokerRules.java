package grundy.games.nim;

import grundy.games.theory.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Nim in which a move may add chips instead. The game ends with the last chip.
 *
 * @param ceiling no addition makes a pile larger than this, or a position would have no end of
 *     moves
 */
record PokerRules(int ceiling) implements Rules<List<PokerRules.Pile>> {
  /** A pile, and how often the player to move and the other may still add to it. */
  record Pile(int chips, int mine, int theirs) implements Comparable<Pile> {
    private static final Comparator<Pile> ORDER =
        Comparator.comparingInt(Pile::chips)
            .thenComparingInt(Pile::mine)
            .thenComparingInt(Pile::theirs);

    @Override
    public int compareTo(Pile other) {
      return ORDER.compare(this, other);
    }
  }

  static List<Pile> start(PokerPiles game) {
    return game.sizes().list().stream()
        .map(chips -> new Pile(chips, game.additions(), game.additions()))
        .sorted()
        .toList();
  }

  @Override
  public List<List<Pile>> moves(List<Pile> piles) {
    List<List<Pile>> moves = new ArrayList<>();
    if (piles.stream().allMatch(pile -> pile.chips() == 0)) {
      return moves;
    }
    for (int i = 0; i < piles.size(); i++) {
      Pile pile = piles.get(i);
      for (int chips = 0; chips <= ceiling; chips++) {
        if (chips < pile.chips() || (chips > pile.chips() && pile.mine() > 0)) {
          moves.add(after(piles, i, chips));
        }
      }
    }
    return moves;
  }

  /** What the other player faces once a pile has been given this many chips. */
  static List<Pile> after(List<Pile> piles, int index, int chips) {
    List<Pile> next = new ArrayList<>(piles.size());
    for (int i = 0; i < piles.size(); i++) {
      Pile pile = piles.get(i);
      int left = i == index ? chips : pile.chips();
      next.add(new Pile(left, pile.theirs(), pile.mine() - (left > pile.chips() ? 1 : 0)));
    }
    Collections.sort(next);
    return next;
  }
}
