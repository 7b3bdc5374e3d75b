package grundy.games.model;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.shape.Ints;
import grundy.games.shape.PokerPiles;
import grundy.games.shape.Tree;
import grundy.games.theory.Rules;
import grundy.games.theory.Search;
import grundy.games.theory.Sum;
import grundy.problem.Game;
import grundy.problem.Picture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays moves, given as a picture's numbers, in the rule model of a game that is won or lost. */
final class Referee<P> {
  /** A position of the model, and how a move's numbers change it. */
  interface Table<P> {
    P position();

    Table<P> after(List<Integer> move);
  }

  /** Sets a game up from the picture of it, which is thereby checked too. */
  private interface Dealer<P> {
    Table<P> deal(Game game, List<Integer> numbers);
  }

  private final Rules<P> rules;
  private final Search<P> search;
  private final Dealer<P> dealer;

  private Referee(Rules<P> rules, Dealer<P> dealer) {
    this.rules = rules;
    this.search = new Search<>(rules);
    this.dealer = dealer;
  }

  Table<P> deal(Game game, Picture picture) {
    return dealer.deal(game, ints(picture.position()));
  }

  Table<P> play(Table<P> table, List<Long> move) {
    Table<P> next = table.after(ints(move));
    assertThat(rules.moves(table.position())).as("the legal moves").contains(next.position());
    return next;
  }

  boolean moverWins(Table<P> table) {
    return search.wins(table.position());
  }

  boolean isOver(Table<P> table) {
    return rules.moves(table.position()).isEmpty();
  }

  static Referee<?> of(String id) {
    return switch (id) {
      case "game-of-stones" -> heaps(new Sum<>(GameOfStonesModel.RULES), numbers -> numbers);
      case "nim-game" -> heaps(new Sum<>(NimGameModel.RULES), numbers -> numbers);
      case "misere-nim" ->
          heaps(new MisereNimModel(), new Sum<>(NimGameModel.RULES), numbers -> numbers);
      case "nimble-game" -> heaps(new Sum<>(NimGameModel.RULES), Referee::coins);
      case "tower-breakers" ->
          heaps(new Sum<>(TowerBreakersModel.RULES), n -> Collections.nCopies(n.get(0), n.get(1)));
      case "tower-breakers-revisited" -> heaps(new Sum<>(TowerBreakersModel.RULES), n -> n);
      case "tower-breakers-again" -> heaps(new Sum<>(TowerBreakersAgainModel.RULES), n -> n);
      case "a-chessboard-game", "chessboard-game-again" -> chessboard();
      case "digits-square-board" -> digits();
      case "deforestation" -> tree();
      case "poker-nim" ->
          new Referee<>(
              new PokerRules(17),
              (game, numbers) -> new Poker(PokerRules.start((PokerPiles) game)));
      case "powers-game" ->
          new Referee<>(
              new PowersRules(),
              (game, numbers) ->
                  new Powers(
                      PowersRules.start(numbers.get(0)),
                      IntStream.rangeClosed(1, numbers.get(0)).boxed().toList()));
      default -> throw new IllegalArgumentException(id);
    };
  }

  private record Poker(List<PokerRules.Pile> position) implements Table<List<PokerRules.Pile>> {
    @Override
    public Poker after(List<Integer> move) {
      int index = position.stream().map(PokerRules.Pile::chips).toList().indexOf(move.get(0));
      return new Poker(PokerRules.after(position, index, move.get(1)));
    }
  }

  private record Powers(PowersRules.State position, List<Integer> exponents)
      implements Table<PowersRules.State> {
    @Override
    public Powers after(List<Integer> move) {
      assertThat(move.get(1)).isIn(1, -1);
      return new Powers(
          position.after(move.get(1) * PowersRules.remainder(move.get(0))),
          swapped(exponents, move.get(0), List.of()));
    }
  }

  /** What a move takes off the table, and what it puts there. */
  private record Change<T>(T from, List<T> into) {}

  private record Things<T, P>(
      List<T> things, Function<List<Integer>, Change<T>> change, Function<List<T>, P> meaning)
      implements Table<P> {
    @Override
    public P position() {
      return meaning.apply(things);
    }

    @Override
    public Table<P> after(List<Integer> move) {
      Change<T> made = change.apply(move);
      return new Things<>(swapped(things, made.from(), made.into()), change, meaning);
    }
  }

  private static Referee<?> heaps(Sum<Integer> sum, Function<List<Integer>, List<Integer>> parts) {
    return heaps(sum, sum, parts);
  }

  private static Referee<?> heaps(
      Rules<List<Integer>> rules, Sum<Integer> sum, Function<List<Integer>, List<Integer>> parts) {
    Function<List<Integer>, Change<Integer>> change =
        move ->
            new Change<>(
                move.get(0), Collections.nCopies(move.size() > 2 ? move.get(2) : 1, move.get(1)));
    return new Referee<>(
        rules, (game, numbers) -> new Things<>(parts.apply(numbers), change, sum::position));
  }

  private static List<Integer> coins(List<Integer> counts) {
    return IntStream.range(0, counts.size())
        .boxed()
        .flatMap(square -> Collections.nCopies(counts.get(square), square).stream())
        .toList();
  }

  private static Referee<?> chessboard() {
    Sum<Cell> sum = new Sum<>(Cell::moves);
    Function<List<Integer>, List<Cell>> cells =
        numbers -> groups(numbers, 2).map(xy -> new Cell(xy.get(0), xy.get(1))).toList();
    Function<List<Integer>, Change<Cell>> change =
        move -> new Change<>(cells.apply(move).get(0), List.of(cells.apply(move).get(1)));
    return new Referee<>(
        sum, (game, numbers) -> new Things<>(cells.apply(numbers), change, sum::position));
  }

  private static Referee<?> digits() {
    Sum<Piece> sum = new Sum<>(Piece::moves);
    Function<List<Integer>, Change<List<Integer>>> change =
        move ->
            new Change<>(
                List.of(move.get(0), move.get(1), move.get(6), move.get(7)),
                groups(move, 4).toList());
    return new Referee<>(
        sum,
        (game, digits) -> {
          int side = (int) Math.sqrt(digits.size());
          return new Things<>(
              List.of(List.of(1, 1, side, side)),
              change,
              boxes -> sum.position(boxes.stream().map(box -> piece(digits, side, box)).toList()));
        });
  }

  private static Piece piece(List<Integer> digits, int side, List<Integer> box) {
    List<Integer> inside = new ArrayList<>();
    for (int row = box.get(0) - 1; row < box.get(2); row++) {
      inside.addAll(digits.subList(row * side + box.get(1) - 1, row * side + box.get(3)));
    }
    return Piece.of(box.get(3) - box.get(1) + 1, inside);
  }

  private static Referee<?> tree() {
    Sum<Branch> sum = new Sum<>(Branch::moves);
    Function<List<Integer>, List<Integer>> edge = ends -> ends.stream().sorted().toList();
    return new Referee<>(
        sum,
        (game, ends) ->
            new Things<List<Integer>, List<Branch>>(
                groups(ends, 2).map(edge).toList(),
                move -> new Change<>(edge.apply(move), List.of()),
                edges -> {
                  Ints left = Ints.from(2 * edges.size(), i -> edges.get(i / 2).get(i % 2));
                  return sum.position(Branch.under(new Tree(left), 1, 0));
                }));
  }

  private static <T> List<T> swapped(List<T> things, T from, List<T> into) {
    List<T> changed = new ArrayList<>(things);
    assertThat(changed.remove(from)).as("%s is among %s", from, things).isTrue();
    changed.addAll(into);
    return changed;
  }

  private static Stream<List<Integer>> groups(List<Integer> numbers, int size) {
    return IntStream.range(0, numbers.size() / size)
        .mapToObj(i -> numbers.subList(i * size, (i + 1) * size));
  }

  private static List<Integer> ints(List<Long> numbers) {
    return numbers.stream().map(Math::toIntExact).toList();
  }
}
