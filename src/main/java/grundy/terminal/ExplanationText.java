package grundy.terminal;

import grundy.problem.Explanation;
import grundy.problem.Passage;
import grundy.problem.Playout;
import grundy.problem.Playout.Turn;
import grundy.text.Words;
import java.util.ArrayList;
import java.util.List;

/** An explanation, and a game played out, as the terminal shows them. */
public final class ExplanationText {
  private static final int TURNS_AT_EACH_END = 20;

  private ExplanationText() {}

  public static String of(String heading, Explanation explanation, boolean colours) {
    Page page = new Page(colours);
    page.line(page.bold(heading + ": " + explanation.answer())).paragraph(explanation.summary());
    for (Passage passage : explanation.theory()) {
      page.gap().paragraph(passage.text());
      if (!passage.table().isEmpty()) {
        page.gap().table(passage.table());
      }
    }
    return page.toString();
  }

  public static String of(Playout playout, boolean colours) {
    Page page = new Page(colours);
    page.gap().line(page.bold("Played out, in " + Words.count(playout.moves(), "move")));
    List<Turn> turns = new ArrayList<>(playout.turns());
    if (turns.size() > 2 * TURNS_AT_EACH_END + 2) {
      turns.subList(TURNS_AT_EACH_END, turns.size() - TURNS_AT_EACH_END).clear();
    }
    int numberWidth = Long.toString(playout.moves()).length() + 2;
    int nameWidth = turns.stream().mapToInt(turn -> turn.player().length()).max().orElse(0);
    long next = 1;
    for (Turn turn : turns) {
      if (turn.number() > next) {
        page.line(
            Page.right("…", numberWidth) + "  " + Words.count(turn.number() - next, "more move"));
      }
      boolean run = turn.moves() > 1;
      page.line(
          page.faint(Page.right(Long.toString(turn.number()), numberWidth))
              + ("  " + Page.left(run ? "Both" : turn.player(), nameWidth) + "  " + turn.words())
              + (run ? ", by turns, " + Words.number(turn.moves()) + " times" : ""));
      next = turn.number() + turn.moves();
    }
    return page.paragraph(playout.ending()).toString();
  }
}
