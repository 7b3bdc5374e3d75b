package grundy.games;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.chessboard.Cell;
import grundy.games.kit.family.Draw;
import grundy.games.kit.model.RuleModel;
import grundy.games.kit.model.SumModel;
import grundy.games.theory.Rules;
import grundy.games.theory.Sum;
import grundy.games.theory.WinSearch;
import grundy.problem.Explainer;
import grundy.problem.Game;
import grundy.problem.Size;
import grundy.problem.explanation.Explanation;
import grundy.problem.explanation.Picture;
import grundy.problem.explanation.Playout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays moves, given as a picture's numbers, in the rule model of a game that is won or lost. */
public final class Referee<P> {
  /** A position of the model, and how a move's numbers change it. */
  public interface Table<P> {
    P position();

    Table<P> after(List<Integer> move);
  }

  /** Sets a game up from the picture of it, which is thereby checked too. */
  public interface Dealer<P> {
    Table<P> deal(Game game, List<Integer> numbers);
  }

  private static final int GAMES_A_SET = 30;

  private final Rules<P> rules;
  private final WinSearch<P> search;
  private final Dealer<P> dealer;

  public Referee(Rules<P> rules, Dealer<P> dealer) {
    this.rules = rules;
    this.search = new WinSearch<>(rules);
    this.dealer = dealer;
  }

  /** Every move that the problem's explanations claim is legal in these rules, and wins there. */
  public void checkExplanations(CatalogProblem problem) {
    List<String> answers = new ArrayList<>();
    for (Game game : smallGames(problem)) {
      answers.add(replay(problem, game));
    }
    assertThat(answers).containsAll(problem.games().outcomes());
  }

  private String replay(CatalogProblem problem, Game game) {
    Explainer explainer = problem.judged().explainer().orElseThrow();
    Explanation explanation = explainer.explain(game);
    Table<P> table = deal(game, explanation.picture());
    boolean firstWins = moverWins(table);
    List<Long> claimed = explanation.picture().move();
    assertThat(explanation.answer())
        .as(game.text())
        .isEqualTo(problem.games().outcomes().get(firstWins ? 0 : 1));
    assertThat(firstWins && !moverWins(play(table, claimed)))
        .as(game.text())
        .isEqualTo(!claimed.isEmpty());

    Playout playout = explainer.playOut(game);
    if (explanation.summary().contains("reply")) {
      assertThat(explanation.summary().replace(" another ", " a "))
          .containsSubsequence(playout.turns().stream().limit(2).map(Playout.Turn::words).toList());
    }
    long moves = 0;
    for (Playout.Turn turn : playout.turns()) {
      assertThat(turn.number()).isEqualTo(moves + 1);
      for (long i = 0; i < turn.moves(); i++) {
        table = play(table, turn.move());
        moves++;
        assertThat(moverWins(table)).as(game.text()).isEqualTo(firstWins == (moves % 2 == 0));
      }
      if (turn.worth() != null) {
        assertThat(turn.worth() != 0).as(game.text()).isEqualTo(moverWins(table));
      }
    }
    assertThat(isOver(table)).as(game.text()).isTrue();
    assertThat(playout.moves()).isEqualTo(moves);
    return explanation.answer();
  }

  /** A seeded choice among the games that can be searched whole. */
  public static List<Game> smallGames(CatalogProblem problem) {
    List<Game> chosen = new ArrayList<>();
    for (RuleModel.ProofSet<?> set :
        problem.model().proofSets(new Draw("moves", Size.SMALL, 2, 0, 1))) {
      if (!set.search().equals(RuleModel.BY_PARTS)) {
        List<Game> games = new ArrayList<>(set.games());
        Collections.shuffle(games, new Random(2));
        chosen.addAll(games.subList(0, Math.min(GAMES_A_SET, games.size())));
      }
    }
    return chosen;
  }

  private Table<P> deal(Game game, Picture picture) {
    return dealer.deal(game, PlayReferee.ints(picture.position()));
  }

  private Table<P> play(Table<P> table, List<Long> move) {
    Table<P> next = table.after(PlayReferee.ints(move));
    assertThat(rules.moves(table.position())).as("the legal moves").contains(next.position());
    return next;
  }

  private boolean moverWins(Table<P> table) {
    return search.wins(table.position());
  }

  private boolean isOver(Table<P> table) {
    return rules.moves(table.position()).isEmpty();
  }

  /**
   * The referee of a sum of heaps, towers or coins. Other games build their own, in their tests.
   */
  @SuppressWarnings("unchecked") // The kind of picture says what the model's parts are.
  static Optional<Referee<?>> of(RuleModel model, Picture.Kind kind) {
    if (!(model instanceof SumModel<?, ?> parts)) {
      return Optional.empty();
    }
    Sum<Integer> sum = (Sum<Integer>) parts.rules();
    return switch (kind) {
      case PILES, TOWERS -> Optional.of(heaps(sum, sum, numbers -> numbers));
      case EQUAL_TOWERS ->
          Optional.of(heaps(sum, sum, n -> Collections.nCopies(n.get(0), n.get(1))));
      case STRIP -> Optional.of(heaps(sum, sum, Referee::coins));
      case CHESSBOARD -> Optional.of(chessboard((Sum<Cell>) parts.rules()));
      default -> Optional.empty();
    };
  }

  /** What a move takes off the table, and what it puts there. */
  public record Change<T>(T from, List<T> into) {}

  public record Things<T, P>(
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

  public static Referee<?> heaps(
      Rules<List<Integer>> rules, Sum<Integer> sum, Function<List<Integer>, List<Integer>> parts) {
    Function<List<Integer>, Change<Integer>> change =
        move ->
            new Change<>(
                move.get(0), Collections.nCopies(move.size() > 2 ? move.get(2) : 1, move.get(1)));
    return new Referee<>(
        rules, (game, numbers) -> new Things<>(parts.apply(numbers), change, sum::position));
  }

  static List<Integer> coins(List<Integer> counts) {
    return IntStream.range(0, counts.size())
        .boxed()
        .flatMap(square -> Collections.nCopies(counts.get(square), square).stream())
        .toList();
  }

  private static Referee<?> chessboard(Sum<Cell> sum) {
    Function<List<Integer>, List<Cell>> cells =
        numbers -> groups(numbers, 2).map(xy -> new Cell(xy.get(0), xy.get(1))).toList();
    Function<List<Integer>, Change<Cell>> change =
        move -> new Change<>(cells.apply(move).get(0), List.of(cells.apply(move).get(1)));
    return new Referee<>(
        sum, (game, numbers) -> new Things<>(cells.apply(numbers), change, sum::position));
  }

  public static <T> List<T> swapped(List<T> things, T from, List<T> into) {
    List<T> changed = new ArrayList<>(things);
    assertThat(changed.remove(from)).as("%s is among %s", from, things).isTrue();
    changed.addAll(into);
    return changed;
  }

  public static Stream<List<Integer>> groups(List<Integer> numbers, int size) {
    return IntStream.range(0, numbers.size() / size)
        .mapToObj(i -> numbers.subList(i * size, (i + 1) * size));
  }
}
