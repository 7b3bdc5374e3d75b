package grundy.classroom.roster;

import grundy.io.Words;
import java.text.Collator;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Whom a row of the results is about.
 *
 * @param name two people can share one
 * @param id Moodle's, Canvas's or Blackboard's; empty where there is none
 * @param late whether Canvas marked the submission as late
 * @param email known only of a hosted class's people
 */
public record Student(String name, String id, boolean late, @Nullable String email) {
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  public Student(String name, String id, boolean late) {
    this(name, id, late, null);
  }

  /** By name and then by id, with "Bob 9" before "Bob 10". */
  public static Comparator<Student> order() {
    Collator alphabet = Collator.getInstance(Locale.ROOT);
    return Comparator.<Student, String>comparing(each -> padded(each.name), alphabet)
        .thenComparing(each -> padded(each.id));
  }

  private static String padded(String text) {
    return DIGITS
        .matcher(text)
        .replaceAll(digits -> "0".repeat(Math.max(0, 20 - digits.group().length())) + "$0");
  }

  /** "Ann Lee (4711)". */
  public String withId() {
    return Words.abridge(name, 100) + (id.isEmpty() || id.equals(name) ? "" : " (" + id + ")");
  }
}
