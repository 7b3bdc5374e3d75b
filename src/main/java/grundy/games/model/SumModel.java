package grundy.games.model;

import grundy.games.chart.Axis;
import grundy.games.chart.Chart;
import grundy.games.theory.GrundyNumbers;
import grundy.games.theory.PartRules;
import grundy.games.theory.Search;
import grundy.games.theory.Sum;
import grundy.problem.Game;
import java.util.List;
import java.util.function.IntFunction;

/** The model of a game in which a move changes one part, and whoever cannot move loses. */
abstract class SumModel<G extends Game, P extends Comparable<P>> implements RuleModel {
  private final Winners winners;
  private final Sum<P> sum;
  private final Search<List<P>> search;
  private final GrundyNumbers<P> ofParts;
  private final GrundyNumbers<List<P>> ofWholes;

  SumModel(PartRules<P> rules, Winners winners) {
    this.winners = winners;
    this.sum = new Sum<>(rules);
    this.search = new Search<>(sum);
    this.ofParts = new GrundyNumbers<>(rules);
    this.ofWholes = GrundyNumbers.ofWhole(sum);
  }

  abstract List<P> parts(G game);

  /** A trial that searches each position whole, and so assumes nothing. */
  final Trial<G> whole(String positions, List<G> games) {
    return new Trial<>(positions, Trial.WHOLE, games, game -> winners.word(wins(parts(game))));
  }

  /** A trial that searches each part, and assumes the theorem of Sprague and Grundy. */
  final Trial<G> byParts(String positions, List<G> games) {
    return new Trial<>(
        positions, Trial.BY_PARTS, games, game -> winners.word(ofParts.ofSum(parts(game)) != 0));
  }

  final boolean wins(List<P> parts) {
    return search.wins(sum.position(parts));
  }

  /** The Grundy number of some parts together, by the mex alone. */
  final int grundy(List<P> parts) {
    return parts.size() == 1 ? ofParts.of(parts.get(0)) : ofWholes.of(sum.position(parts));
  }

  /** The Grundy numbers and outcomes of a sequence of positions. */
  final Chart sequence(String title, Axis axis, IntFunction<List<P>> position) {
    return Chart.ofRows(
        title,
        axis,
        Chart.Row.of("Grundy", axis, n -> grundy(position.apply(n))),
        Chart.Row.of("Outcome", axis, n -> Chart.outcome(grundy(position.apply(n)) != 0)));
  }
}
