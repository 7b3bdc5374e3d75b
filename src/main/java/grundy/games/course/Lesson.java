package grundy.games.course;

import static java.util.Map.entry;

import grundy.games.CatalogProblem;
import grundy.games.StoredCase;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The texts of one problem. None holds the title, which is the page's to place. */
public final class Lesson {
  public static final int HINTS = 3;

  private final CatalogProblem problem;
  private final LessonFile file;

  private Lesson(CatalogProblem problem) {
    this.problem = problem;
    this.file = new LessonFile(problem.id());
  }

  public static Lesson of(CatalogProblem problem) {
    return new Lesson(problem);
  }

  /** Rules, formats, limits, the worked sample and the credit, under headings of level 2. */
  public Text statement() {
    StoredCase sample = sample();
    return new Text(
        CourseFiles.fill(
            "statement.md",
            Map.ofEntries(
                entry("rules", file.section("Rules")),
                entry("input", file.section("Input")),
                entry("output", file.section("Output")),
                entry("bounds", "- " + String.join("\n- ", problem.bounds())),
                entry("time", Words.duration(problem.limits().cpuMillis())),
                entry("memory", problem.limits().memoryMib() + " MiB"),
                entry("sampleInput", sample.input().text().strip()),
                entry("sampleOutput", sample.answer().text().strip()),
                entry("explanation", explanation()),
                entry("alias", problem.alias()))));
  }

  /** The case that the statement shows. */
  public StoredCase sample() {
    return problem.storedCases().stream()
        .filter(stored -> stored.name().equals("sample-01"))
        .findFirst()
        .orElseThrow();
  }

  /** From a nudge to nearly the idea. */
  public List<Text> hints() {
    return IntStream.rangeClosed(1, HINTS)
        .mapToObj(number -> new Text(file.section("Hint " + number) + "\n"))
        .toList();
  }

  /** The idea, why it is right, its cost and the usual mistakes, under headings of level 3. */
  public Text editorial() {
    return new Text(file.section("Editorial") + "\n");
  }

  private String explanation() {
    List<String> items = new ArrayList<>();
    for (LessonFile.WorkedGame game : file.workedGames()) {
      String words = game.words().replace("\n", "\n   ");
      items.add((items.size() + 1) + ". " + words + " The answer is `" + game.answer() + "`.");
    }
    return String.join("\n\n", items);
  }
}
