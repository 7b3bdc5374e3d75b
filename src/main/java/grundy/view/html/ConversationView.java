package grundy.view.html;

import grundy.engine.run.Conversation;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.List;

/** What a validator and a program said. The judge has bounded it already. */
public record ConversationView(List<Line> lines) {
  private static final int LINE_MARKUP = 120;

  /** The speaker is empty for a gap, and between passes. */
  public record Line(String speaker, String text, boolean wrong) {}

  /** Marks the program's last line, if the validator rejected it. */
  public static ConversationView of(List<String> said, Verdict verdict) {
    List<Line> lines = new ArrayList<>();
    boolean unmarked = verdict == Verdict.WA;
    for (int at = said.size() - 1; at >= 0; at--) {
      String line = said.get(at);
      boolean own = line.startsWith(Conversation.PROGRAM);
      if (own || line.startsWith(Conversation.VALIDATOR)) {
        lines.add(
            0, new Line(own ? "You" : "Judge", Html.clip(line.substring(2), 400), own && unmarked));
        unmarked &= !own;
      } else {
        lines.add(
            0, new Line("", line.equals("---") ? "The next pass" : Html.clip(line, 100), false));
      }
    }
    return new ConversationView(lines);
  }

  int size() {
    return lines.stream().mapToInt(line -> LINE_MARKUP + Html.size(line.text())).sum();
  }
}
