package grundy.games.kit.model;

import grundy.games.kit.chart.Axis;
import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Reach;
import grundy.games.theory.GrundyNumbers;
import grundy.games.theory.PartRules;
import grundy.games.theory.Sum;
import grundy.games.theory.WinSearch;
import grundy.problem.Game;
import java.util.List;
import java.util.function.IntFunction;

/** The model of a game in which a move changes one part, and whoever cannot move loses. */
public abstract class SumModel<G extends Game, P extends Comparable<P>> extends RuleModel {
  private final Players players;
  private final Sum<P> sum;
  private final WinSearch<List<P>> search;
  private final GrundyNumbers<P> ofParts;
  private final GrundyNumbers<List<P>> ofWholes;

  protected SumModel(PartRules<P> rules, Players players, Reach reach) {
    super(reach);
    this.players = players;
    this.sum = new Sum<>(rules);
    this.search = new WinSearch<>(sum);
    this.ofParts = new GrundyNumbers<>(rules);
    this.ofWholes = GrundyNumbers.ofWhole(sum);
  }

  protected abstract List<P> parts(G game);

  /** The legal moves of whole positions. */
  public final Sum<P> rules() {
    return sum;
  }

  /** Games that are solved by searching each position whole, which assumes nothing. */
  protected final ProofSet<G> whole(String positions, List<G> games) {
    return new ProofSet<>(positions, WHOLE, games, game -> players.word(wins(parts(game))));
  }

  /** Games that are solved by searching each part, which assumes the Sprague–Grundy theorem. */
  protected final ProofSet<G> byParts(String positions, List<G> games) {
    return new ProofSet<>(
        positions, BY_PARTS, games, game -> players.word(ofParts.ofSum(parts(game)) != 0));
  }

  protected final boolean wins(List<P> parts) {
    return search.wins(sum.position(parts));
  }

  /** The Grundy number of some parts together, by the mex alone. */
  protected final int grundy(List<P> parts) {
    return parts.size() == 1 ? ofParts.of(parts.get(0)) : ofWholes.of(sum.position(parts));
  }

  /** The Grundy numbers and outcomes of a sequence of positions. */
  protected final Chart sequence(String title, Axis axis, IntFunction<List<P>> position) {
    return Chart.ofRows(
        title,
        axis,
        Chart.Row.of("Grundy", axis, n -> grundy(position.apply(n))),
        Chart.Row.of("Outcome", axis, n -> Chart.outcome(grundy(position.apply(n)) != 0)));
  }
}
