package grundy.view.terminal;

import grundy.engine.judge.Counterexample;
import grundy.engine.judge.GradeResult;
import grundy.io.Shell;
import grundy.io.Visible;
import grundy.io.Words;
import grundy.problem.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A failing input as the terminal shows it. */
final class CounterexampleText {
  private static final int MAX_LINES = 12;
  private static final int WIDTH = 100;
  private static final int ANSWER_WIDTH = 14;

  private CounterexampleText() {}

  static void add(ResultLayout layout, Counterexample example, GradeResult result) {
    layout.row("input", example.input(), MAX_LINES, WIDTH);
    String expected = Visible.exact(example.expected()).strip();
    String actual = Visible.exact(example.actual()).strip();
    if (example.expected().isEmpty() && example.explanation() == null) {
      layout.row("yours", actual.isEmpty() ? "(nothing)" : actual, MAX_LINES, WIDTH);
    } else if (isShort(expected) && isShort(actual)) {
      String padding = " ".repeat(ANSWER_WIDTH - expected.length());
      layout.row(
          "expected", expected + padding + "yours   " + (actual.isEmpty() ? "(nothing)" : actual));
    } else {
      addLongAnswers(layout, expected, actual, result.verdict());
    }
    addMove(layout, example, result);
    layout.gap();
    if (result.report() == null) {
      layout.row("from", example.origin());
    }
  }

  /** Two starts that hide the difference would look the same, so they are left out. */
  private static void addLongAnswers(
      ResultLayout layout, String expected, String actual, Verdict verdict) {
    boolean looksAlike = start(expected).equals(start(actual));
    if (verdict == Verdict.WA && looksAlike) {
      layout.row("outputs", "they start alike; the difference is named above");
    } else {
      layout.row("expected", expected, MAX_LINES, WIDTH).row("yours", actual, MAX_LINES, WIDTH);
    }
  }

  /** Who wins is beside the point for a program that crashed, ran too long or slipped in Java. */
  static void addMove(ResultLayout layout, Counterexample example, GradeResult result) {
    if (example.explanation() != null
        && result.verdict() == Verdict.WA
        && !result.hasGuiltyLine()) {
      layout.indented(example.explanation());
    }
  }

  /**
   * The commands that take the failing input further. The theory is in the report, or behind one of
   * them.
   */
  static void addNextSteps(ResultLayout layout, GradeResult result, @Nullable String gradeCommand) {
    Counterexample example = result.counterexample();
    String saved = result.savedInput();
    if (example == null) {
      return;
    }
    boolean ofGames = example.explanation() != null;
    if (saved == null && (!ofGames || example.input().length() > WIDTH)) {
      return;
    }
    String file = saved == null ? "-" : Shell.quote(saved.startsWith("-") ? "./" + saved : saved);
    // A valid input of games is digits, spaces and line ends, which printf takes as they are.
    String pipe = saved == null ? "printf '" + example.input().replace("\n", "\\n") + "' | " : "";
    if (gradeCommand != null) {
      layout.row("debug", pipe + gradeCommand + " --input " + file);
    } else if (saved != null) {
      layout.row("saved", saved);
    }
    if (ofGames && (result.report() == null || gradeCommand == null) && !result.hasGuiltyLine()) {
      layout.row("theory", pipe + "grundy explain " + result.problem() + " " + file);
    }
  }

  private static boolean isShort(String answer) {
    return answer.length() < ANSWER_WIDTH && !answer.contains("\n");
  }

  private static List<String> start(String output) {
    return output.lines().limit(MAX_LINES).map(line -> Words.abridge(line, WIDTH)).toList();
  }
}
