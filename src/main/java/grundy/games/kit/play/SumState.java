package grundy.games.kit.play;

import grundy.games.kit.explain.Move;
import grundy.games.kit.explain.PartMoves;
import grundy.games.kit.explain.Position;
import java.util.List;

/** A sum of parts in play. It keeps the XOR of their Grundy numbers up to date, move by move. */
public record SumState<P>(PartMoves<P> parts, Notation<P> notation, Position<P> position, long sum)
    implements GameState {
  public SumState(PartMoves<P> parts, Notation<P> notation, Position<P> position) {
    this(parts, notation, position, parts.nimSum(position));
  }

  @Override
  public String prompt() {
    return notation.prompt();
  }

  @Override
  public List<List<Long>> moves() {
    return position.counts().keySet().stream()
        .flatMap(parts::moves)
        .map(notation::numbers)
        .toList();
  }

  @Override
  public boolean isOver() {
    return parts.someMoves(position, 1).findAny().isEmpty();
  }

  @Override
  public Step play(List<Long> numbers) {
    Move<P> move = notation.read(position, numbers);
    long next = sum ^ parts.grundy(move.from()) ^ parts.grundyAfter(move);
    return new Step(move.words(), new SumState<>(parts, notation, position.after(move), next));
  }

  @Override
  public long value() {
    return sum == 0 ? -1 : 1;
  }

  @Override
  public List<Long> best() {
    return notation.numbers(
        parts
            .balancingMove(position)
            .or(() -> parts.someMoves(position, 1).findFirst())
            .orElseThrow());
  }

  @Override
  public Scene scene() {
    return notation.scene(position, Scene.nimSum(sum));
  }
}
