package grundy.classroom;

import grundy.classroom.roster.Person;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Names for reports that stay apart on any file system, whatever the people are called. */
final class ReportNames {
  private static final int LONGEST_PART = 40;
  private static final int LONGEST_ID = 20;
  private static final Pattern DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)\\d");

  private ReportNames() {}

  /** A path from the output folder for each person, in their order. */
  static List<String> of(List<Person> people) {
    Set<String> taken = new HashSet<>();
    List<String> names = new ArrayList<>();
    for (Person person : people) {
      String id = slug(person.id(), LONGEST_ID);
      String stem = slug(person.name(), LONGEST_PART) + (id.isEmpty() ? "" : "-" + id);
      if (stem.isEmpty() || stem.startsWith("-") || DEVICE.matcher(stem).matches()) {
        stem = "person" + (stem.isEmpty() || stem.startsWith("-") ? "" : "-") + stem;
      }
      String name = stem;
      for (int copy = 2; !taken.add(name.toUpperCase(Locale.ROOT)); copy++) {
        name = stem + "-" + copy;
      }
      names.add(OutputFolder.REPORTS + "/" + name + ".html");
    }
    return names;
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
