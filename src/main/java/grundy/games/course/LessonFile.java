package grundy.games.course;

import grundy.io.JudgeFaultException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The file problems/ID.md, cut at its top-level headings: Rules, Input, Output, one "Sample: GAME →
 * ANSWER" for each game of the sample, Hint 1 to Hint 3, and Editorial.
 */
final class LessonFile {
  private static final Pattern HEADING = Pattern.compile("(?m)^# ");
  private static final Pattern SAMPLE = Pattern.compile("Sample: (.+) → (.+)");

  /**
   * One game of the sample, talked through.
   *
   * @param game the game that the words are about, with " / " for a line break
   */
  record WorkedGame(String game, String answer, String words) {}

  private final String file;
  private final Map<String, String> sections = new LinkedHashMap<>();
  private final List<WorkedGame> workedGames = new ArrayList<>();

  LessonFile(String problemId) {
    file = "problems/" + problemId + ".md";
    for (String section : HEADING.splitAsStream(CourseFiles.read(file)).skip(1).toList()) {
      String heading = section.substring(0, section.indexOf('\n'));
      String body = section.substring(heading.length()).strip();
      Matcher sample = SAMPLE.matcher(heading);
      if (sample.matches()) {
        workedGames.add(new WorkedGame(sample.group(1), sample.group(2), body));
      } else {
        sections.put(heading, body);
      }
    }
  }

  String section(String heading) {
    String body = sections.get(heading);
    if (body == null) {
      throw new JudgeFaultException(file + " lacks the section " + heading);
    }
    return body;
  }

  List<WorkedGame> workedGames() {
    return List.copyOf(workedGames);
  }
}
