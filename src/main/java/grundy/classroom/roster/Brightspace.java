package grundy.classroom.roster;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an entry such as {@code 101-77 - Ann Lee - Jan 5, 2027 930 AM}, which is one attempt. */
final class Brightspace {
  private static final Pattern ENTRY =
      Pattern.compile(
          "(?<id>\\d+)-\\d+ - (?<name>.+?) - (?<when>(?:(?! - ).)*\\d{4}(?:(?! - ).)*)(?: - (?<file>.+))?");
  private static final Pattern WHEN =
      Pattern.compile(
          "(?i)(?:(?<dayFirst>\\d\\d?)\\h)?(?<month>[a-z]{3})[a-z]*\\.?(?:\\h(?<day>\\d\\d?))?,?"
              + "\\h(?<year>\\d{4})\\h(?<hour>\\d\\d?)[:_.]?(?<minute>\\d\\d)(?:\\h?(?<half>[ap])m)?");
  private static final String MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec ";

  private Brightspace() {}

  static Optional<Upload> read(Node entry) {
    Matcher name = ENTRY.matcher(entry.name());
    if (!name.matches()) {
      return Optional.empty();
    }
    Upload.Owner owner = new Upload.Owner(name.group("name").strip(), name.group("id"));
    String file = name.group("file");
    Node own = entry.named(file != null ? file : entry instanceof Node.Folder ? "" : entry.name());
    String attempt = sortable(name.group("when"));
    // Attempts that cannot be put in order stay side by side, and the choice is flagged.
    Node node = attempt.isEmpty() ? new Node.Folder(name.group("when"), () -> List.of(own)) : own;
    return Optional.of(new Upload(owner, false, null, attempt, node, entry));
  }

  /** Empty for a date in another language. */
  private static String sortable(String when) {
    Matcher date = WHEN.matcher(when);
    int month =
        date.lookingAt() ? MONTHS.indexOf(date.group("month").toLowerCase(Locale.ROOT) + " ") : -1;
    if (month < 0 || (date.group("day") == null) == (date.group("dayFirst") == null)) {
      return "";
    }
    int hour = Integer.parseInt(date.group("hour"));
    String half = date.group("half");
    return String.format(
        Locale.ROOT,
        "%s-%02d-%02d-%02d-%s",
        date.group("year"),
        month / 4 + 1,
        Integer.parseInt(date.group(date.group("day") == null ? "dayFirst" : "day")),
        half == null ? hour : hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0),
        date.group("minute"));
  }
}
