package grundy.view.terminal;

import grundy.engine.judge.Counterexample;
import grundy.engine.judge.GradeResult;
import grundy.engine.shrink.InputSize;
import grundy.engine.stress.StressResult;
import grundy.engine.stress.StressResult.Source;
import grundy.io.Bytes;
import grundy.io.Words;
import grundy.problem.Verdict;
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
    GradeResult grading = result.grading();
    ResultLayout layout = new ResultLayout(colours);
    if (grading.verdict() == Verdict.AC) {
      layout.headline(result.heading() + " on " + grading.title());
    } else {
      layout.headline(grading.headline(), headline(result));
    }
    if (!result.onlyAnswersDiffer()) {
      layout.paragraph(grading.message());
      GradeText.addErrors(layout, grading.errors(), grading.sources(), grading.message());
      layout.gap();
    }
    if (grading.counterexample() != null) {
      CounterexampleText.add(layout, grading.counterexample(), grading);
      CounterexampleText.addNextSteps(layout, grading, gradeCommand);
    }
    if (result.savedCase() != null) {
      layout.row("new case", result.savedCase());
    }
    layout.gap();
    if (grading.verdict() != Verdict.CE) {
      String games =
          result.games() == 0 ? "" : ", with " + Words.count(result.games(), "game") + ",";
      layout.row(
          "runs", Words.number(result.runs()) + games + " in " + Words.duration(result.millis()));
      layout.row("seed", Long.toString(grading.seed()));
      layout.row("repeat", repeatCommand);
    }
    GradeText.addRemarks(layout, grading);
    return layout.toString();
  }

  private static String headline(StressResult result) {
    Counterexample example = result.grading().counterexample();
    if (example != null && result.source() != Source.OTHER) {
      String input = example.input();
      return " on "
          + Words.count(
              InputSize.of(Bytes.of(input)).tokens(),
              input.chars().anyMatch(Character::isLetter) ? "token" : "number")
          + (result.source() == Source.GUESS
              ? ", from an input shape guessed from the samples (grundy describe shows it)"
              : "");
    }
    StressResult.Shrunk shrunk = result.shrunk();
    if (shrunk == null || shrunk.fromGames() == shrunk.toGames()) {
      return "  " + result.heading() + " on " + result.grading().title();
    }
    return ", shrunk from "
        + Words.count(shrunk.fromGames(), "game")
        + " to "
        + Words.number(shrunk.toGames());
  }
}
