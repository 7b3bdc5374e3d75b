package grundy.classroom;

import grundy.classroom.roster.Student;
import grundy.io.Words;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Names for reports that stay apart on any file system, whatever the people are called. */
public final class ReportNames {
  private static final int LONGEST_PART = 40;
  private static final int LONGEST_ID = 20;
  private static final Pattern DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)\\d");

  private ReportNames() {}

  /** A path from the output folder for each person, in their order. */
  static List<String> of(List<Student> people) {
    Set<String> taken = new HashSet<>();
    List<String> names = new ArrayList<>();
    for (Student person : people) {
      String id = slug(person.id(), LONGEST_ID);
      String stem = slug(person.name(), LONGEST_PART) + (id.isEmpty() ? "" : "-" + id);
      if (stem.isEmpty() || stem.startsWith("-") || DEVICE.matcher(stem).matches()) {
        stem = "person" + (stem.isEmpty() || stem.startsWith("-") ? "" : "-") + stem;
      }
      String name = Words.freeName(stem, each -> !taken.add(each.toUpperCase(Locale.ROOT)));
      names.add(OutputFolder.REPORTS + "/" + name + ".html");
    }
    return names;
  }

  /** What each report is headed with: the name, and the id or a number where it is shared. */
  public static List<String> labels(List<Student> people) {
    Map<String, Integer> counts = new HashMap<>();
    people.forEach(person -> counts.merge(person.name(), 1, Integer::sum));
    Map<String, Integer> seen = new HashMap<>();
    List<String> labels = new ArrayList<>();
    for (Student person : people) {
      boolean shared = counts.getOrDefault(person.name(), 0) > 1;
      String label = shared ? person.withId() : Words.abridge(person.name(), 100);
      int copy = seen.merge(label, 1, Integer::sum);
      labels.add(copy == 1 ? label : label + " (" + copy + ")");
    }
    return labels;
  }

  /** Moodle splits a name at underscores, reads the id, and calls the file what follows "file". */
  static Optional<String> forMoodle(Student person) {
    String name = person.name().replaceAll("[_/\\\\:*?\"<>|\\p{C}]|^[.~]", " ").strip();
    return Optional.of(person.id())
        .filter(id -> id.matches("\\d+"))
        .map(id -> Words.abridge(name, 60) + "_" + id + "_assignsubmission_file_feedback.html");
  }

  private static String slug(String text, int longest) {
    String plain =
        Normalizer.normalize(text, Normalizer.Form.NFKD)
            .replaceAll("(?<=\\p{IsLatin})\\p{M}+", "")
            .toLowerCase(Locale.ROOT);
    String unwanted = canName(plain) ? "[^\\p{L}\\p{M}\\p{N}]+" : "[^a-z0-9]+";
    int[] points =
        Normalizer.normalize(plain, Normalizer.Form.NFC)
            .replaceAll(unwanted, "-")
            .codePoints()
            .limit(longest)
            .toArray();
    return new String(points, 0, points.length).replaceAll("^-|-$", "");
  }

  /** In an ASCII locale Java can name no other file. */
  private static boolean canName(String text) {
    try {
      return !Path.of("a" + text.replaceAll("[^\\p{L}]", "")).toString().isEmpty();
    } catch (InvalidPathException e) {
      return false;
    }
  }
}
