package grundy.classroom.assignment;

import grundy.games.Catalog;
import grundy.io.CleanText;
import grundy.io.Encoding;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.io.YamlTree;
import grundy.problem.Problem;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads an assignment's YAML. An unknown key is refused, since a misspelt one changes marks. */
final class AssignmentFile {
  static final int MAX_BYTES = 1 << 20;
  private static final int MAX_PROBLEMS = 50;
  private static final List<String> KEYS =
      List.of(
          "id",
          "class",
          "title",
          "seed",
          "opens",
          "closes",
          "late",
          "hide_cases",
          "hints",
          "problems");

  private final Path file;
  private final String typed;

  AssignmentFile(Path file, String typed) {
    this.file = file;
    this.typed = typed;
  }

  Assignment read(Encoding encoding) {
    Node root = compose(encoding);
    Map<String, Node> keys = root == null ? Map.of() : map(root, KEYS);
    Instant opens = time(keys.get("opens"));
    Instant closes = time(keys.get("closes"));
    if (opens != null && closes != null && !opens.isBefore(closes)) {
      throw refusal(keys.get("closes"), "closes must come after opens");
    }
    Node title = keys.get("title");
    Node seed = keys.get("seed");

    return new Assignment(
        new Assignment.Label(label(keys, "id"), label(keys, "class")),
        title == null ? FilenameUtils.getBaseName(typed) : text(title),
        seed == null
            ? Problem.DEFAULT_SEED
            : Long.parseLong(text(seed, "-?\\d{1,18}", "seed takes a whole number")),
        seed != null,
        opens,
        closes,
        late(keys.get("late"), closes),
        flag(keys, "hide_cases", true),
        flag(keys, "hints", false),
        entries(keys.get("problems")));
  }

  private Late late(@Nullable Node node, @Nullable Instant closes) {
    if (node == null) {
      return Late.NONE;
    }
    Map<String, Node> keys =
        node instanceof MappingNode ? map(node, List.of("per_day", "days")) : Map.of();
    Node perDay = keys.get("per_day");
    Node days = keys.get("days");
    if (perDay == null || days == null || closes == null) {
      throw refusal(node, "late needs closes, and both its keys, as in {per_day: 10, days: 3}");
    }
    // A fraction such as 0.1 is more likely meant as a tenth than as a tenth of a percent.
    String percent =
        text(
            perDay,
            "(0|100|[1-9]\\d?(\\.\\d{1,2})?) ?%?",
            "per_day takes a percent: 0, or from 1 to 100");
    return new Late(
        Points.plain(new BigDecimal(percent.replaceAll("[ %]", ""))),
        Integer.parseInt(text(days, "\\d{1,3}", "days takes a whole number up to 999")));
  }

  private boolean flag(Map<String, Node> keys, String key, boolean byDefault) {
    Node node = keys.get(key);
    return node == null
        ? byDefault
        : text(node, "(?i)true|false|yes|no", key + " takes true or false").matches("(?i)true|yes");
  }

  private @Nullable String label(Map<String, Node> keys, String key) {
    Node node = keys.get(key);
    return node == null
        ? null
        : text(node, "\\P{Cc}{1,255}", key + " takes a name of 1 to 255 characters, on one line");
  }

  private @Nullable Node compose(Encoding encoding) {
    if (!Files.isRegularFile(file) || file.toFile().length() > MAX_BYTES) {
      throw new UnusableInputException(
          typed
              + (Files.exists(file) ? " is not a file of at most 1 MiB" : " does not exist")
              + "; name the assignment's YAML file");
    }
    try {
      String text = new CleanText(file, encoding).text().replace('\u00a0', ' ');
      return YamlTree.of(text);
    } catch (MarkedYAMLException e) {
      int line = e.getProblemMark().getLine() + 1;
      throw new UnusableInputException(
          typed + ", line " + line + ": this is not valid YAML: " + e.getProblem(), e);
    } catch (YAMLException | UncheckedIOException e) {
      throw new UnusableInputException("cannot read " + typed + ": " + Reasons.of(e), e);
    }
  }

  private List<Assignment.Entry> entries(@Nullable Node problems) {
    if (!(problems instanceof SequenceNode list)
        || list.getValue().isEmpty()
        || list.getValue().size() > MAX_PROBLEMS) {
      throw refusal(
          problems,
          "list 1 to " + MAX_PROBLEMS + " problems under 'problems:', each as in '- nim-game'");
    }
    return list.getValue().stream().map(this::entry).toList();
  }

  private Assignment.Entry entry(Node item) {
    Map<String, Node> keys =
        item instanceof ScalarNode
            ? Map.of("problem", item)
            : map(item, List.of("problem", "points"));
    Node name = keys.get("problem");
    Node points = keys.get("points");
    if (name == null || text(name).isEmpty()) {
      throw refusal(item, "name the problem, as in {problem: nim-game, points: 20}");
    }
    String worth =
        points == null
            ? "100"
            : text(points, "\\d{1,9}(\\.\\d{1,2})?", "points takes a number such as 20 or 2.5");
    return new Assignment.Entry(locate(name), Points.plain(new BigDecimal(worth)), place(item));
  }

  /** A built-in problem's name wins over a folder's, and a path starts from this file. */
  private String locate(Node node) {
    String name = text(node);
    try {
      if (name.matches("[^./\\\\]+")) {
        try {
          return Catalog.named(name).id();
        } catch (UnusableInputException unknown) {
          if (!Files.exists(file.resolveSibling(name))) {
            throw unknown;
          }
        }
      }
      return Path.of(".").resolve(typed).resolveSibling(name).toString().replace("/./", "/");
    } catch (UnusableInputException | InvalidPathException e) {
      throw refusal(node, Reasons.of(e));
    }
  }

  private @Nullable Instant time(@Nullable Node node) {
    try {
      return node == null
          ? null
          : OffsetDateTime.parse(text(node).replaceFirst("(?<=^\\S{10}) ", "T").replace(" ", ""))
              .toInstant();
    } catch (DateTimeParseException e) {
      throw refusal(node, "write a time with its offset from UTC, as in 2027-01-15T23:59+01:00");
    }
  }

  /** A key without a value counts as absent. */
  private Map<String, Node> map(Node node, List<String> known) {
    if (!(node instanceof MappingNode mapping)) {
      throw refusal(node, "expected lines of the form 'key: value'");
    }
    Map<String, Node> values = new HashMap<>();
    for (NodeTuple each : mapping.getValue()) {
      String key = text(each.getKeyNode());
      if (!known.contains(key)) {
        throw refusal(
            each.getKeyNode(),
            "unknown key " + Words.abridge(key, 40) + "; the keys are " + String.join(", ", known));
      } else if (values.put(key, each.getValueNode()) != null) {
        throw refusal(each.getKeyNode(), key + " is given twice; keep one");
      }
    }
    values.values().removeIf(value -> value.getTag().equals(Tag.NULL));
    return values;
  }

  private String text(Node node, String form, String rule) {
    String text = text(node);
    if (!text.matches(form)) {
      throw refusal(node, rule + ", not '" + Words.abridge(text, 40) + "'");
    }
    return text;
  }

  private String text(Node node) {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue().strip();
    }
    throw refusal(node, "expected plain text here, not a list or a map");
  }

  private String place(@Nullable Node node) {
    return node == null ? typed : typed + ", line " + (node.getStartMark().getLine() + 1);
  }

  private UnusableInputException refusal(@Nullable Node node, String causeAndCure) {
    return new UnusableInputException(place(node) + ": " + causeAndCure);
  }
}
