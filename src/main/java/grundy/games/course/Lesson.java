package grundy.games.course;

import static java.util.Map.entry;

import grundy.games.CaseGroup;
import grundy.games.CatalogProblem;
import grundy.games.StoredCase;
import grundy.io.JudgeFaultException;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The texts of one problem. None holds the title, which is the page's to place. */
public final class Lesson {
  public static final int HINTS = 3;

  private static final String CREDIT =
      """
      The problem comes from HackerRank's contest
      ["5 Days of Game Theory"](https://www.hackerrank.com/challenges/%s/problem).
      This wording and the sample are Grundy's own.\
      """;
  private static final Pattern HEADING = Pattern.compile("(?m)^# ");
  private static final Pattern SAMPLE = Pattern.compile("Sample: (.+) → (.+)");

  /** One game of the sample, with " / " for a line break, and the words that explain it. */
  record WorkedGame(String game, String answer, String words) {}

  private final CatalogProblem problem;
  private final Map<String, String> sections = new HashMap<>();
  private final List<WorkedGame> workedGames = new ArrayList<>();

  /** Cuts problems/ID.md at its top-level headings, which docs/course.md lists. */
  private Lesson(CatalogProblem problem) {
    this.problem = problem;
    String file = CourseFiles.read("problems/" + problem.id() + ".md");
    for (String section : HEADING.splitAsStream(file).skip(1).toList()) {
      String[] parts = section.split("\n", 2);
      Matcher sample = SAMPLE.matcher(parts[0]);
      if (sample.matches()) {
        workedGames.add(new WorkedGame(sample.group(1), sample.group(2), parts[1].strip()));
      } else {
        sections.put(parts[0], parts[1].strip());
      }
    }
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
                entry("rules", section("Rules")),
                entry("input", section("Input")),
                entry("output", section("Output")),
                entry("bounds", "- " + String.join("\n- ", problem.bounds())),
                entry("groups", groups()),
                entry("time", Words.duration(problem.judged().limits().cpuMillis())),
                entry("memory", problem.judged().limits().memoryMib() + " MiB"),
                entry("sampleInput", sample.input().text().strip()),
                entry("sampleOutput", sample.answer().text().strip()),
                entry("explanation", explanation()),
                entry(
                    "credit",
                    problem.isExtra()
                        ? "This problem is Grundy's own."
                        : CREDIT.replace("%s", problem.alias())))));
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
        .mapToObj(number -> new Text(section("Hint " + number) + "\n"))
        .toList();
  }

  /** The idea, why it is right, its cost and the usual mistakes, under headings of level 3. */
  public Text editorial() {
    return new Text(section("Editorial") + "\n");
  }

  /** Each group with the bounds that are narrower than the problem's. */
  private String groups() {
    List<String> items = new ArrayList<>();
    for (CaseGroup group : CaseGroup.values()) {
      List<String> narrower = new ArrayList<>(problem.bounds(group));
      narrower.removeAll(problem.bounds());
      String bounds = narrower.isEmpty() ? "the limits above" : String.join("; ", narrower);
      items.add(
          "- `"
              + group.label()
              + "`, "
              + group.marks()
              + " marks: "
              + bounds
              + (group == CaseGroup.MAX ? ", with inputs that reach them all at once" : ""));
    }
    return String.join("\n", items);
  }

  private String explanation() {
    List<String> items = new ArrayList<>();
    for (WorkedGame game : workedGames) {
      String words = game.words().replace("\n", "\n   ");
      items.add((items.size() + 1) + ". " + words + " The answer is `" + game.answer() + "`.");
    }
    return String.join("\n\n", items);
  }

  String section(String heading) {
    String body = sections.get(heading);
    if (body == null) {
      throw new JudgeFaultException(
          "problems/" + problem.id() + ".md lacks the section " + heading);
    }
    return body;
  }

  List<WorkedGame> workedGames() {
    return List.copyOf(workedGames);
  }
}
