package grundy.view.terminal;

import grundy.io.Words;
import grundy.problem.explanation.Explanation;
import grundy.problem.explanation.Passage;
import grundy.problem.explanation.Playout;
import grundy.problem.explanation.Playout.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** An explanation, and a game played out, as the terminal shows them. */
public final class ExplanationText {
  private static final int TURNS_AT_EACH_END = 20;
  private static final Pattern SENTENCE_END = Pattern.compile("(?<=\\.) ");

  private ExplanationText() {}

  public static String of(String heading, Explanation explanation, boolean colours) {
    Page page = new Page(colours);
    page.line(page.bold(heading)).line("Answer: " + page.bold(explanation.answer())).gap();
    SENTENCE_END.splitAsStream(explanation.summary()).forEach(page::paragraph);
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
    if (!turns.isEmpty()) {
      page.gap().table(table(turns));
    }
    return page.gap().paragraph(playout.ending()).toString();
  }

  private static List<List<String>> table(List<Turn> turns) {
    List<List<String>> rows = new ArrayList<>();
    boolean valued = turns.get(0).worth() != null;
    rows.add(List.of("#", "Player", "Move", "Leaves", valued ? "Worth" : ""));
    long next = 1;
    for (Turn turn : turns) {
      if (turn.number() > next) {
        rows.add(List.of("…", "", Words.count(turn.number() - next, "more move"), "", ""));
      }
      boolean run = turn.moves() > 1;
      rows.add(
          List.of(
              Long.toString(turn.number()),
              run ? "Both" : turn.player(),
              turn.words() + (run ? ", by turns, " + Words.number(turn.moves()) + " times" : ""),
              turn.leaves(),
              Objects.toString(turn.worth(), "")));
      next = turn.number() + turn.moves();
    }
    return rows;
  }
}
