package grundy.games.explain;

import grundy.games.shape.Single;
import grundy.problem.Passage;
import grundy.problem.Picture;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The heap from which a move takes 2, 3 or 5. */
public final class GameOfStonesExplainer extends SumExplainer<Single, Long> {
  private static final class Heap extends SearchedParts<Long> {
    @Override
    public String name(Long size) {
      return Heaps.PILES.name(size);
    }

    @Override
    public Stream<Move<Long>> moves(Long size) {
      return LongStream.of(2, 3, 5)
          .filter(take -> take <= size)
          .mapToObj(take -> Heaps.PILES.moveTo(size, size - take));
    }
  }

  public GameOfStonesExplainer() {
    super(Single.class, Players.ORDINAL);
  }

  @Override
  Setup<Long> setUp(Single game) {
    List<Long> heap = List.of(game.n());
    return new Setup<>(
        Heaps.describe(heap, "stone"), new Heap(), Position.of(heap), Picture.Kind.PILES, heap);
  }

  @Override
  List<Passage> theory(Single game, Setup<Long> setup) {
    List<Long> round = LongStream.range(0, 7).map(setup.parts()::grundy).boxed().toList();
    String idea =
        ("Piles of 0 to 6 stones have the Grundy numbers " + Prose.listOf(round) + ", and")
            + (" these repeat every 7. Here " + game.n() + " mod 7 = " + game.n() % 7 + ".");
    SumTheory<Long> theory = SumTheory.of(setup);
    return List.of(
        new Passage(idea, theory.options("Stones left", String::valueOf)),
        theory.working(),
        theory.conclusion());
  }
}
