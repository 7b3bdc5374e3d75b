package grundy.classroom.roster;

import grundy.classroom.roster.Upload.Owner;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the owners from the names in one folder of a download. Some need the others' names. */
final class UploadNames {
  private static final Pattern MOODLE =
      Pattern.compile(
          "(?<name>.*?)(?:_(?<id>\\d+))?_assignsubmission_(?<kind>[a-z]+)_?(?<file>.*)",
          Pattern.DOTALL);
  private static final Pattern BLACKBOARD =
      Pattern.compile("(?<head>.+?)_attempt_(?<when>\\d{4}(?:-\\d\\d){5})(?:\\.txt|_(?<file>.+))");
  private static final Pattern RECEIPT = Pattern.compile("Name: (.+) \\((\\S+)\\)");
  private static final Pattern QUIZ =
      Pattern.compile(
          "(?!.*_\\d+_\\d+_.*question_\\d+_\\d+_)(?<name>.*?)(?<id>\\d+)_question_(?<question>\\d+)_\\d+_(?<file>.+)");

  private static final String CANVAS_END =
      "_(?:(?<number>\\d+)_(?<file>.+)|(?<typed>text|link)\\.html)$";
  private static final Pattern ANONYMOUS =
      Pattern.compile("(?:LATE_)?anon(?:_LATE)?_(?<id>[A-Za-z0-9]+)(?:_LATE)?" + CANVAS_END);
  private static final Pattern CANVAS =
      Pattern.compile("(?:_LATE|_late)?_(?<id>\\d+)" + CANVAS_END);

  private static final String TYPED = "is text typed into a page, not an uploaded file";

  private final NavigableSet<String> names = new TreeSet<>();
  private final Map<String, Owner> receipts = new HashMap<>();
  private final Encoding encoding;

  /** What the names of Blackboard's entries start with: the assignment's title. */
  private @Nullable String title;

  UploadNames(List<Node> entries, Encoding encoding) {
    this.encoding = encoding;
    for (Node entry : entries) {
      names.add(entry.name());
      Matcher blackboard = BLACKBOARD.matcher(entry.name());
      if (!entry.name().startsWith(".") && blackboard.matches()) {
        String head = blackboard.group("head");
        int differ = title == null ? -1 : Arrays.mismatch(title.toCharArray(), head.toCharArray());
        title =
            head.substring(0, head.lastIndexOf('_', differ < 0 ? head.length() : differ - 1) + 1);
        if (blackboard.group("file") == null && entry instanceof Node.File receipt) {
          readReceipt(head, receipt);
        }
      }
    }
  }

  private void readReceipt(String head, Node.File receipt) {
    try {
      byte[] bytes = receipt.size() < 1 << 16 ? receipt.content().apply(1 << 16) : new byte[0];
      Matcher line =
          RECEIPT.matcher(new String(bytes, encoding.choose(bytes, Encoding.WESTERN).charset()));
      if (line.find() && head.endsWith("_" + line.group(2))) {
        receipts.put(head, new Owner(line.group(1), line.group(2)));
      }
    } catch (UnusableInputException unreadable) {
      // The user name stands in for the full name.
    }
  }

  Optional<Upload> read(Node entry) {
    String name = entry.name();
    Matcher moodle = MOODLE.matcher(name);
    Matcher blackboard = BLACKBOARD.matcher(name);
    Matcher quiz = QUIZ.matcher(name);
    Matcher anonymous = ANONYMOUS.matcher(name);
    Optional<Upload> brightspace = Brightspace.read(entry);
    if (name.startsWith(".")) {
      return Optional.empty();
    } else if (moodle.matches()) {
      Owner owner = owner(moodle.group("name"), Objects.requireNonNullElse(moodle.group("id"), ""));
      return Optional.of(new Upload(owner, false, null, "", fromMoodle(moodle, entry), entry));
    } else if (blackboard.matches()) {
      return Optional.of(fromBlackboard(blackboard, entry));
    } else if (brightspace.isPresent() || entry instanceof Node.Folder) {
      return brightspace;
    } else if (quiz.matches()) {
      Node file = entry.named(quiz.group("file"));
      Node folder = new Node.Folder("question " + quiz.group("question"), () -> List.of(file));
      return Optional.of(
          new Upload(owner(quiz.group("name"), quiz.group("id")), false, null, "", folder, entry));
    } else if (anonymous.matches()) {
      return Optional.of(fromCanvas("anon", anonymous, entry));
    }
    Matcher canvas = CANVAS.matcher(name);
    if (!canvas.find()) {
      return Optional.empty();
    }
    while (endsAGroupsName(name, canvas)) {
      canvas.find(canvas.end("id"));
    }
    return Optional.of(fromCanvas(name.substring(0, canvas.start()), canvas, entry));
  }

  /**
   * Whether the supposed id is a group's number, as in team_1_501_9001_A.java, though a person's
   * own file may start with a number too. Files' numbers never repeat, and exceed users' ids.
   */
  private boolean endsAGroupsName(String name, Matcher first) {
    Matcher next = CANVAS.matcher(name).region(first.end("id"), name.length());
    if (!next.lookingAt() || first.start() + 1 < first.start("id")) {
      return false;
    } else if (next.group("number") == null
        || startingWith(name.substring(0, next.end("id") + 1)).limit(2).count() > 1) {
      return true;
    }
    long namesakes =
        startingWith(name.substring(0, first.start("id")))
            .map(other -> other.substring(first.start("id")).split("_", -1)[0])
            .distinct()
            .limit(3)
            .count();
    return (first.group("id").length() < 3 || namesakes == 3)
        && new BigInteger(next.group("number")).compareTo(new BigInteger(next.group("id"))) > 0;
  }

  private Stream<String> startingWith(String start) {
    return names.tailSet(start).stream().takeWhile(name -> name.startsWith(start));
  }

  private static Node fromMoodle(Matcher name, Node entry) {
    if (name.group("kind").equals("onlinetext")) {
      return new Node.Closed("the online text", TYPED);
    }
    return entry instanceof Node.Folder || !name.group("file").isEmpty()
        ? entry.named(name.group("file"))
        : entry;
  }

  /** A receipt is no file of its owner's, but shows that there was an attempt. */
  private Upload fromBlackboard(Matcher name, Node entry) {
    String head = name.group("head");
    String user = head.substring(Objects.requireNonNull(title).length());
    Owner owner = receipts.getOrDefault(head, new Owner(user, user));
    return name.group("file") == null
        ? new Upload(owner, false, null, "", new Node.Folder("", List::of), entry)
        : new Upload(
            owner, false, null, name.group("when"), entry.named(name.group("file")), entry);
  }

  private static Upload fromCanvas(String who, Matcher name, Node entry) {
    Owner owner = owner(who, name.group("id"));
    String typed = name.group("typed");
    String head = "_" + entry.name().substring(0, name.start(typed == null ? "number" : "typed"));
    boolean late = head.contains("_LATE_") || head.contains("_late_");
    if (typed != null) {
      String why = typed.equals("text") ? TYPED : "is a web address, not an uploaded file";
      return new Upload(owner, late, null, "", new Node.Closed("the entry", why), entry);
    }
    BigInteger number = new BigInteger(name.group("number"));
    return new Upload(owner, late, number, "", entry.named(name.group("file")), entry);
  }

  private static Owner owner(String name, String id) {
    return new Owner(name.isBlank() ? id : name.strip(), id);
  }
}
