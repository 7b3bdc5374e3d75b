package grundy.games.stones;

import grundy.games.kit.explain.HeapMoves;
import grundy.games.kit.explain.Move;
import grundy.games.kit.explain.PartMoves;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.explain.SumExplainer;
import grundy.games.kit.explain.SumGame;
import grundy.games.kit.shape.Single;
import grundy.games.theory.GrundyNumbers;
import grundy.problem.explanation.Passage;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The heap from which a move takes 2, 3 or 5. */
final class GameOfStonesExplainer extends SumExplainer<Single, Long> {
  static final class Heap implements PartMoves<Long> {
    private final GrundyNumbers<Integer> numbers = new GrundyNumbers<>(GameOfStonesModel.RULES);

    @Override
    public long grundy(Long size) {
      return numbers.of(size.intValue());
    }

    @Override
    public String name(Long size) {
      return HeapMoves.PILES.name(size);
    }

    @Override
    public Stream<Move<Long>> moves(Long size) {
      return LongStream.of(2, 3, 5)
          .filter(take -> take <= size)
          .mapToObj(take -> HeapMoves.PILES.moveTo(size, size - take));
    }
  }

  @Override
  protected SumGame<Long> asSum(Single game) {
    return HeapMoves.asSum(List.of(game.n()), new Heap(), "stone");
  }

  @Override
  protected List<Passage> theory(Single game, SumGame<Long> sum) {
    List<Long> round = LongStream.range(0, 7).map(sum.parts()::grundy).boxed().toList();
    String idea =
        ("Piles of 0 to 6 stones have the Grundy numbers " + Prose.listOf(round) + ", and")
            + (" these repeat every 7. Here " + game.n() + " mod 7 = " + game.n() % 7 + ".");
    return List.of(
        new Passage(idea, sum.options("Stones left", String::valueOf)),
        sum.working(),
        sum.conclusion());
  }
}
