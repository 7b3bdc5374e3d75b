package grundy.terminal;

import grundy.judge.Counterexample;
import grundy.judge.GradeResult;
import grundy.judge.Verdict;
import grundy.text.Shell;
import org.jspecify.annotations.Nullable;

/** A failing input as the terminal shows it. */
final class CounterexampleText {
  private static final int MOST_LINES = 12;
  private static final int WIDTH = 100;
  private static final int ANSWER_WIDTH = 14;

  private CounterexampleText() {}

  static void add(Sheet sheet, Counterexample example, Verdict verdict) {
    sheet.row("input", example.input(), MOST_LINES, WIDTH);
    String expected = example.expected().strip();
    String actual = example.actual().strip();
    if (isShort(expected) && isShort(actual)) {
      String padding = " ".repeat(ANSWER_WIDTH - expected.length());
      sheet.row(
          "expected", expected + padding + "yours   " + (actual.isEmpty() ? "(nothing)" : actual));
    } else {
      sheet.row("expected", expected, MOST_LINES, WIDTH).row("yours", actual, MOST_LINES, WIDTH);
    }
    addMove(sheet, example, verdict);
    sheet.gap().row("from", example.origin());
  }

  /** Who wins is beside the point for a program that crashed or ran too long. */
  static void addMove(Sheet sheet, Counterexample example, Verdict verdict) {
    if (example.explanation() != null && verdict == Verdict.WA) {
      sheet.indented(example.explanation());
    }
  }

  /** The commands that take the failing input further. The theory is kept behind one of them. */
  static void addNextSteps(Sheet sheet, GradeResult result, @Nullable String gradeCommand) {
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
      sheet.row("debug", pipe + gradeCommand + " --input " + file);
    } else if (saved != null) {
      sheet.row("saved", saved);
    }
    if (ofGames) {
      sheet.row("theory", pipe + "grundy explain " + result.problem() + " " + file);
    }
  }

  private static boolean isShort(String answer) {
    return answer.length() < ANSWER_WIDTH && !answer.contains("\n");
  }
}
