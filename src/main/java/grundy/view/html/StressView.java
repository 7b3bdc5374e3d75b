package grundy.view.html;

import grundy.engine.stress.StressResult;
import grundy.io.Words;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.List;

/** A search for a failing input as a report shows it: with runs in place of cases. */
public final class StressView {
  private StressView() {}

  public static ResultView of(StressResult result) {

    return ResultView.of(
        result.grading(),
        // A search that finds nothing accepts nothing.
        result.grading().verdict() == Verdict.AC
            ? new Badge("", result.heading(), "–", "quiet")
            : Badge.of(result.grading().verdict()),
        result.grading().verdict() == Verdict.CE ? List.of() : figures(result));
  }

  private static List<Figure> figures(StressResult result) {
    List<Figure> figures = new ArrayList<>();
    figures.add(
        new Figure("Runs", Words.number(result.runs()), "in " + Words.duration(result.millis())));
    if (result.games() > 0) {
      figures.add(new Figure("Games", Words.number(result.games()), "in those runs"));
    }
    StressResult.Shrunk shrunk = result.shrunk();
    if (shrunk != null && shrunk.fromGames() > 0) {
      figures.add(
          new Figure(
              "Shrunk to",
              Words.count(shrunk.toGames(), "game"),
              "from " + Words.number(shrunk.fromGames())));
    }
    return figures;
  }
}
