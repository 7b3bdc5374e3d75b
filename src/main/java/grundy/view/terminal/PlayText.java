package grundy.view.terminal;

import grundy.games.kit.play.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A game in play, as the terminal shows it. */
public final class PlayText {
  private PlayText() {}

  public static String of(String... paragraphs) {
    Page page = new Page(false);
    Stream.of(paragraphs).forEach(page::paragraph);
    return page.toString();
  }

  public static String of(Scene scene, boolean withNumbers) {
    Page page = new Page(false);
    page.paragraph(scene.summary());
    if (!scene.diagram().isEmpty()) {
      page.gap();
      scene.diagram().forEach(line -> page.line("  " + line));
    }
    if (withNumbers) {
      List<List<String>> table = new ArrayList<>(List.of(List.of("Part", "Worth")));
      scene.notes().forEach(note -> table.add(List.of(note.name(), note.value())));
      page.gap().table(table);
      page.gap().paragraph(scene.theory());
    }
    return "\n" + page + "\n";
  }
}
