package grundy.terminal;

import grundy.judge.Counterexample;
import grundy.judge.GradeResult;
import grundy.judge.Verdict;
import grundy.stress.StressResult;
import grundy.text.Words;
import org.jspecify.annotations.Nullable;

/** A stress test as the terminal shows it. */
public final class StressText {
  private StressText() {}

  /**
   * The smallest failure, or the counts of a search that found none.
   *
   * @param repeatCommand the result's command, with the paths as the user typed them
   * @param gradeCommand grades the same solution; null if that cannot take the failing input
   */
  public static String render(
      StressResult result, String repeatCommand, @Nullable String gradeCommand, boolean colours) {
    GradeResult grading = result.asGrading();
    Sheet sheet = new Sheet(colours);
    if (result.verdict() == Verdict.AC) {
      sheet.headline(result.heading() + " on " + result.title());
    } else {
      sheet.headline(result.verdict(), headline(result));
    }
    if (!onlyRepeatsTheAnswers(result)) {
      sheet.paragraph(result.message());
      GradeText.addErrors(sheet, result.errors(), result.sources(), result.message());
      sheet.gap();
    }
    if (result.counterexample() != null) {
      CounterexampleText.add(sheet, result.counterexample(), result.verdict());
      CounterexampleText.addNextSteps(sheet, grading, gradeCommand);
    }
    sheet.gap();
    if (result.verdict() != Verdict.CE) {
      String games =
          result.games() == 0 ? "" : ", with " + Words.count(result.games(), "game") + ",";
      sheet.row(
          "runs", Words.number(result.runs()) + games + " in " + Words.duration(result.millis()));
      sheet.row("seed", Long.toString(result.seed()));
      sheet.row("repeat", repeatCommand);
    }
    GradeText.addRemarks(sheet, grading);
    return sheet.toString();
  }

  /** The rows under the headline say as much. */
  private static boolean onlyRepeatsTheAnswers(StressResult result) {
    Counterexample example = result.counterexample();
    return example != null
        && result
            .message()
            .equals(
                "On this input, expected \"%s\", but it printed \"%s\"."
                    .formatted(example.expected().strip(), example.actual().strip()));
  }

  private static String headline(StressResult result) {
    StressResult.Shrunk shrunk = result.shrunk();
    if (shrunk == null || shrunk.fromGames() == shrunk.toGames()) {
      return "  " + result.heading() + " on " + result.title();
    }
    return ", shrunk from "
        + Words.count(shrunk.fromGames(), "game")
        + " to "
        + Words.number(shrunk.toGames());
  }
}
