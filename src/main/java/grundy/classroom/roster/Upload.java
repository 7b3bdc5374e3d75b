package grundy.classroom.roster;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An entry that Moodle or Canvas has named after its owner.
 *
 * @param number Canvas's number for the file, which grows with each upload; else null
 * @param node the entry under the name that its owner gave it
 * @param entry the entry as it is named in the download
 */
record Upload(Owner owner, boolean late, @Nullable BigInteger number, Node node, Node entry) {
  record Owner(String name, String id) {}

  private static final Pattern MOODLE =
      Pattern.compile(
          "(?<name>.*?)_(?<id>\\d+)_assignsubmission_(?<kind>[a-z]+)_?(?<file>.*)", Pattern.DOTALL);

  private static final String CANVAS_END =
      "_(?:(?<number>\\d+)_(?<file>.+)|(?<typed>text|link)\\.html)";
  private static final List<Pattern> CANVAS =
      List.of(
          Pattern.compile(
              "(?:LATE_)?(?<name>anon)(?:_LATE)?_(?<id>[A-Za-z0-9]+)(?:_LATE)?" + CANVAS_END),
          Pattern.compile("(?<name>.*?)(?:_LATE|_late)?_(?<id>\\d+)" + CANVAS_END));

  private static final String TYPED = "is text typed into a page, not an uploaded file";

  static Optional<Upload> of(Node entry) {
    Matcher moodle = MOODLE.matcher(entry.name());
    if (moodle.matches()) {
      return Optional.of(
          new Upload(ownerIn(moodle), false, null, fromMoodle(moodle, entry), entry));
    }
    for (Pattern form : entry instanceof Node.Folder ? List.<Pattern>of() : CANVAS) {
      Matcher canvas = form.matcher(entry.name());
      if (canvas.matches()) {
        return Optional.of(fromCanvas(canvas, entry));
      }
    }
    return Optional.empty();
  }

  private static Node fromMoodle(Matcher name, Node entry) {
    if (name.group("kind").equals("onlinetext")) {
      return new Node.Closed("the online text", TYPED);
    }
    return entry instanceof Node.Folder || !name.group("file").isEmpty()
        ? entry.named(name.group("file"))
        : entry;
  }

  private static Upload fromCanvas(Matcher name, Node entry) {
    String typed = name.group("typed");
    String head = "_" + entry.name().substring(0, name.start(typed == null ? "number" : "typed"));
    boolean late = head.contains("_LATE_") || head.contains("_late_");
    if (typed != null) {
      String why = typed.equals("text") ? TYPED : "is a web address, not an uploaded file";
      return new Upload(ownerIn(name), late, null, new Node.Closed("the entry", why), entry);
    }
    BigInteger number = new BigInteger(name.group("number"));
    return new Upload(ownerIn(name), late, number, entry.named(name.group("file")), entry);
  }

  private static Owner ownerIn(Matcher matcher) {
    String name = Objects.requireNonNull(matcher.group("name")).strip();
    return new Owner(name.isEmpty() ? matcher.group("id") : name, matcher.group("id"));
  }

  /** The name before Canvas made {@code Solution-1.java} of a second {@code Solution.java}. */
  String firstName() {
    return node.name().replaceFirst("(-\\d+)+(\\.[^.]+)$", "$2");
  }
}
