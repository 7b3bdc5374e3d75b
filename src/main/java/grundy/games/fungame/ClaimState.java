package grundy.games.fungame;

import grundy.games.fungame.FunGameExplainer.ScoredIndex;
import grundy.games.kit.input.Ints;
import grundy.games.kit.play.GameState;
import grundy.games.kit.play.Scene;
import grundy.problem.explanation.Picture;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Fun Game in play.
 *
 * @param left the indices that are not claimed, in the greedy order
 * @param owners for each index, 1 or 2 for the player who claimed it, or 0
 */
record ClaimState(Scores game, List<ScoredIndex> left, Ints owners) implements GameState {
  static GameState start(Scores game) {
    return new ClaimState(
        game, FunGameExplainer.greedyOrder(game), Ints.from(game.first().size(), index -> 0));
  }

  private int turn() {
    return owners.size() - left.size();
  }

  @Override
  public String prompt() {
    return "A move is the index to claim. First scores its A, and Second its B.";
  }

  @Override
  public List<List<Long>> moves() {
    return left.stream().map(claim -> List.of(claim.index())).toList();
  }

  @Override
  public Step play(List<Long> move) {
    GameState.require(move.size() == 1, "give one number, an index");
    long index = move.get(0);
    GameState.require(
        index >= 1 && index <= owners.size(), "the indices run from 1 to " + owners.size());
    int at = (int) index - 1;
    GameState.require(owners.get(at) == 0, "index " + index + " is claimed already");
    return new Step(
        "claim index " + index + " for " + values(turn() % 2).get(at),
        new ClaimState(
            game,
            left.stream().filter(claim -> claim.index() != index).toList(),
            owners.with(at, 1 + turn() % 2)));
  }

  private Ints values(int player) {
    return player == 0 ? game.first() : game.second();
  }

  private long total(int player) {
    return IntStream.range(0, owners.size())
        .filter(at -> owners.get(at) == player + 1)
        .mapToLong(values(player)::get)
        .sum();
  }

  @Override
  public long value() {
    long lead = total(turn() % 2) - total(1 - turn() % 2);
    for (int i = 0; i < left.size(); i++) {
      lead += (i % 2 == 0 ? 1 : -1) * left.get(i).points(turn() + i);
    }
    return lead;
  }

  @Override
  public String ending(String mover, String other) {
    return "First ends with " + total(0) + " and Second with " + total(1) + ".";
  }

  @Override
  public Scene scene() {
    List<ScoredIndex> open =
        left.stream().sorted(Comparator.comparingLong(ScoredIndex::index)).toList();
    return new Scene(
        Picture.Kind.SCORES,
        game.pairs().longs(),
        owners.longs(),
        "First has " + total(0) + ", and Second " + total(1) + ".",
        open.stream()
            .map(claim -> "index " + claim.index() + ": A " + claim.a() + ", B " + claim.b())
            .toList(),
        open.stream()
            .map(
                claim ->
                    new Scene.Note(
                        List.of(claim.index()), "index " + claim.index(), claim.a() + claim.b()))
            .toList(),
        "A game with a score has no Grundy numbers. These are A + B, which a claim is worth to either player.");
  }
}
