package grundy.terminal;

import grundy.judge.Counterexample;

/** A failing input as the terminal shows it. */
public final class CounterexampleText {
  private static final int MOST_LINES = 12;
  private static final int WIDTH = 100;
  private static final int ANSWER_WIDTH = 14;

  private CounterexampleText() {}

  public static void add(Sheet sheet, Counterexample example) {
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
  }

  private static boolean isShort(String answer) {
    return answer.length() < ANSWER_WIDTH && !answer.contains("\n");
  }
}
