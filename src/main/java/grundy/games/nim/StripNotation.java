package grundy.games.nim;

import grundy.games.kit.explain.Move;
import grundy.games.kit.explain.Position;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.play.GameState;
import grundy.games.kit.play.Notation;
import grundy.games.kit.play.Scene;
import grundy.games.kit.play.SumState;
import grundy.games.kit.shape.Piles;
import grundy.problem.explanation.Picture;
import java.util.List;
import java.util.stream.LongStream;

/** A move is a coin's square before and after. */
record StripNotation(int squares) implements Notation<Long> {
  static GameState start(Piles game) {
    return new SumState<>(
        NimbleGameExplainer.COINS,
        new StripNotation(game.sizes().size()),
        NimbleGameExplainer.coins(game.sizes().longs()));
  }

  @Override
  public String prompt() {
    return "A move is a coin's square and a lower one: 3 0 moves a coin from square 3 to square 0.";
  }

  @Override
  public Move<Long> read(Position<Long> position, List<Long> numbers) {
    GameState.require(numbers.size() == 2, "give two numbers, a coin's square and its new square");
    long from = numbers.get(0);
    long to = numbers.get(1);
    GameState.require(position.count(from) > 0, "there is no coin on square " + from);
    GameState.require(
        to >= 0 && to < from, "a coin must go to a lower square, and the lowest is 0");
    return NimbleGameExplainer.COINS.moveTo(from, to);
  }

  @Override
  public Scene scene(Position<Long> position, String theory) {
    List<Long> held = position.counts().keySet().stream().sorted().toList();
    return new Scene(
        Picture.Kind.STRIP,
        LongStream.range(0, squares).map(position::count).boxed().toList(),
        List.of(),
        "Coins: "
            + Scene.list(
                held.stream().map(square -> position.count(square) + " on square " + square))
            + ".",
        List.of(),
        held.stream()
            .map(
                square ->
                    new Scene.Note(
                        List.of(square),
                        Prose.count(position.count(square), "coin") + " on square " + square,
                        position.count(square) % 2 * square))
            .toList(),
        theory);
  }
}
