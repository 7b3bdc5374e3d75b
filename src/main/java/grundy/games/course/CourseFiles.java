package grundy.games.course;

import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The resources of this package. */
final class CourseFiles {
  private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

  private CourseFiles() {}

  static String read(String name) {
    return Bytes.resource("grundy/games/course/" + name).text();
  }

  /** A file with each {{blank}} replaced by its value, verbatim. */
  static String fill(String name, Map<String, String> values) {
    return BLANK
        .matcher(read(name))
        .replaceAll(
            blank -> {
              String value = values.get(blank.group(1));
              if (value == null) {
                throw new JudgeFaultException(name + " has no value for " + blank.group());
              }
              return Matcher.quoteReplacement(value);
            });
  }
}
