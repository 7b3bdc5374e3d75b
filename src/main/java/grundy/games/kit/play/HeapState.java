package grundy.games.kit.play;

import grundy.games.kit.explain.HeapMoves;
import grundy.games.kit.explain.PartMoves;
import grundy.games.kit.explain.Position;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.explain.SumExplainer;
import grundy.games.kit.input.Ints;
import grundy.problem.explanation.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;

/**
 * A row of piles, which keep their places. A move is a pile and an amount, or the amount alone if
 * there is one pile.
 *
 * @param amounts what a move may take; empty for any number
 */
public record HeapState(
    SumExplainer<?, Long> explainer, PartMoves<Long> parts, List<Long> amounts, List<Long> sizes)
    implements GameState {
  /** Up to this size, every move of a pile is offered. */
  private static final int MAX_LISTED = 40;

  /** Above this size a loser halves a pile, as taking one at a time could last a billion moves. */
  private static final int MAX_NIBBLED = 16;

  /** Piles from which a move takes any number. */
  public static HeapState nim(SumExplainer<?, Long> explainer, Ints sizes) {
    return new HeapState(explainer, HeapMoves.PILES, List.of(), sizes.longs());
  }

  @Override
  public String prompt() {
    return sizes.size() == 1
        ? "A move is how many to take"
            + (amounts.isEmpty() ? "." : ": one of " + Prose.listOf(amounts) + ".")
        : "A move is a pile and how many to take: 1 2 takes two from the first pile.";
  }

  @Override
  public List<List<Long>> moves() {
    return moves(
        size ->
            size <= MAX_LISTED
                ? LongStream.rangeClosed(1, size)
                : LongStream.of(1, 2, 3, size / 2, size - 1, size));
  }

  @Override
  public List<List<Long>> tries() {
    return moves(
        size ->
            size <= MAX_NIBBLED
                ? LongStream.rangeClosed(1, size)
                : LongStream.of(size / 3, size / 2));
  }

  private List<List<Long>> moves(LongFunction<LongStream> takes) {
    List<List<Long>> moves = new ArrayList<>();
    for (int pile = 0; pile < sizes.size(); pile++) {
      long size = sizes.get(pile);
      for (long take : amounts.isEmpty() ? takes.apply(size).boxed().toList() : amounts) {
        if (take <= size) {
          moves.add(move(pile, take));
        }
      }
    }
    return moves;
  }

  /** The move of an amount in a pile that is counted from 0. */
  public List<Long> move(int pile, long amount) {
    return sizes.size() == 1 ? List.of(amount) : List.of(pile + 1L, amount);
  }

  /** The pile that a move names, counted from 0. */
  public int pileOf(List<Long> move) {
    GameState.require(
        move.size() == 2 || (move.size() == 1 && sizes.size() == 1),
        sizes.size() == 1
            ? "give one number, the amount"
            : "give two numbers, a pile and an amount");
    long pile = move.size() == 1 ? 1 : move.get(0);
    GameState.require(
        pile >= 1 && pile <= sizes.size(),
        "there is no pile " + pile + " among " + Prose.count(sizes.size(), "pile"));
    return (int) pile - 1;
  }

  @Override
  public Step play(List<Long> move) {
    int pile = pileOf(move);
    long take = move.get(move.size() - 1);
    long size = sizes.get(pile);
    GameState.require(take > 0, "a move must take at least one");
    GameState.require(
        amounts.isEmpty() || amounts.contains(take),
        "a move takes one of " + Scene.list(amounts.stream()));
    GameState.require(take <= size, name(pile) + (size == 0 ? " is empty" : " holds only " + size));
    return new Step(
        "take " + take + " from " + name(pile) + ", leaving " + (size - take),
        with(pile, size - take));
  }

  public String name(int pile) {
    return sizes.size() == 1 ? "the pile" : "pile " + (pile + 1);
  }

  public HeapState with(int pile, long size) {
    List<Long> changed = new ArrayList<>(sizes);
    changed.set(pile, size);
    return new HeapState(explainer, parts, amounts, changed);
  }

  @Override
  public long value() {
    return explainer.isLost(parts, Position.of(sizes)) ? -1 : 1;
  }

  @Override
  public List<Long> best() {
    return explainer
        .winningMove(parts, Position.of(sizes))
        .map(move -> move(sizes.indexOf(move.from()), move.from() - move.into().get(0)))
        .orElseGet(() -> tries().get(0));
  }

  @Override
  public String ending(String mover, String other) {
    return explainer.ending(mover, other);
  }

  @Override
  public Scene scene() {
    List<String> diagram = new ArrayList<>();
    List<Scene.Note> notes = new ArrayList<>();
    for (int pile = 0; pile < sizes.size(); pile++) {
      long size = sizes.get(pile);
      diagram.add(
          name(pile)
              + ": "
              + (size <= MAX_LISTED ? "o".repeat((int) size) + " " : "").stripLeading()
              + size);
      notes.add(new Scene.Note(List.of(pile + 1L), name(pile), parts.grundy(size)));
    }
    boolean decides =
        explainer.isNormalPlay() || sizes.stream().filter(size -> size > 1).count() > 1;
    return new Scene(
        Picture.Kind.PILES,
        sizes,
        List.of(),
        (sizes.size() == 1 ? "The pile: " : "Piles: ") + Scene.list(sizes.stream()) + ".",
        diagram,
        notes,
        decides
            ? Scene.nimSum(parts.nimSum(Position.of(sizes)))
            : "With at most one pile above 1, the XOR does not decide: leave an odd number of single stones.");
  }
}
