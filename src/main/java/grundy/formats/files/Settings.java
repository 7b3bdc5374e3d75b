package grundy.formats.files;

import grundy.formats.compare.Tolerance;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.io.YamlTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * A map in a YAML file. Values stay as they were written, so that 1e-6 reaches a validator as 1e-6,
 * and no object is ever constructed from them. A key without a value counts as absent.
 */
public final class Settings {
  /** Without a bound, quotes that never close would take quadratic time. */
  private static final Pattern WORD = Pattern.compile("([\"'])(.{0,1000}?)\\1(?!\\S)|\\S+");

  private final ProblemFolder folder;
  private final String file;
  private final @Nullable Node map;
  private final Map<String, Node> values = new LinkedHashMap<>();

  private Settings(ProblemFolder folder, String file, @Nullable Node map) {
    this.folder = folder;
    this.file = file;
    this.map = map;
    if (map instanceof MappingNode mapping) {
      mapping.getValue().forEach(this::add);
      values.values().removeIf(value -> value.getTag().equals(Tag.NULL));
    } else if (map != null && !map.getTag().equals(Tag.NULL)) {
      throw refusal(map, "expected lines of the form 'key: value'");
    }
  }

  /** Empty if the file is not there. */
  public static Settings read(ProblemFolder folder, String name, Constants constants) {
    String file = folder.find(name).orElse(name);
    if (!folder.has(file)) {
      return new Settings(folder, file, null);
    }

    return parse(folder, file, constants.fillIn(folder.text(file)));
  }

  /** {@code file} is what messages blame. */
  public static Settings parse(ProblemFolder folder, String file, String text) {
    try {
      return new Settings(folder, file, YamlTree.of(text));
    } catch (YAMLException e) {
      String cause =
          e instanceof MarkedYAMLException marked && marked.getProblemMark() != null
              ? " at line " + (marked.getProblemMark().getLine() + 1) + ": " + marked.getProblem()
              : ": " + e.getMessage();
      throw folder.refusal(
          file + " is not valid YAML" + Words.abridge(cause, 200) + "; correct the file");
    }
  }

  private void add(NodeTuple entry) {
    if (!(entry.getKeyNode() instanceof ScalarNode key)) {
      throw refusal(entry.getKeyNode(), "a key must be plain text");
    } else if (values.put(key.getValue(), entry.getValueNode()) != null) {
      throw refusal(key, key.getValue() + " is given twice; keep one");
    }
  }

  public Set<String> keys() {
    return values.keySet();
  }

  /** A misspelt key would otherwise change the rules without a word. */
  public void noteKeysOtherThan(Set<String> known, Consumer<String> notes) {
    keys().stream()
        .filter(key -> !known.contains(key))
        .forEach(
            key -> notes.accept(folder.about(file + " has the unknown key " + key + ", ignored")));
  }

  public boolean isList(String key) {
    return values.get(key) instanceof SequenceNode;
  }

  public boolean isMap(String key) {
    return values.get(key) instanceof MappingNode;
  }

  /** The map under a key; empty if there is none. */
  public Settings map(String key) {
    return new Settings(folder, file, values.get(key));
  }

  /** The maps of a list, whose items start as {@code example} does; none if it is not there. */
  public List<Settings> maps(String key, String example) {
    if (!values.containsKey(key)) {
      return List.of();
    } else if (values.get(key) instanceof SequenceNode list
        && list.getValue().stream().allMatch(MappingNode.class::isInstance)) {
      return list.getValue().stream().map(item -> new Settings(folder, file, item)).toList();
    }
    throw refusal(
        key, key + " takes a list; start each item with a line such as '" + example + "'");
  }

  public Optional<String> text(String key) {
    return Optional.ofNullable(values.get(key)).map(value -> scalar(key, value));
  }

  /** The items of a list, or the words of a string, in which quotes hold a word together. */
  public Optional<List<String>> words(String key) {
    if (values.get(key) instanceof SequenceNode list) {
      List<String> words = new ArrayList<>();
      list.getValue().forEach(item -> words.add(scalar(key, item)));
      return Optional.of(words);
    }
    return text(key)
        .map(
            text ->
                WORD.matcher(text)
                    .results()
                    .map(word -> word.group(word.start(2) < 0 ? 0 : 2))
                    .toList());
  }

  /** One word of a key's value, as a number. "inf" and "unbounded" are infinity. */
  public double number(String key, String word) {
    if (word.matches("\\+?inf|unbounded")) {
      return Double.POSITIVE_INFINITY;
    } else if (word.equals("-inf")) {
      return Double.NEGATIVE_INFINITY;
    } else if (!Tolerance.isNumber(word)) {
      throw refusal(key, key + " takes a number, not '" + Words.abridge(word, 40) + "'");
    }
    return Double.parseDouble(word);
  }

  /** An error about the map as a whole. */
  public UnusableInputException refusal(String causeAndCure) {
    return refusal(map, causeAndCure);
  }

  /** An error about the value of a key that is there. */
  public UnusableInputException refusal(String key, String causeAndCure) {
    return refusal(values.get(key), causeAndCure);
  }

  /** The same for a place within the value, whose line and column count from 1. */
  public UnusableInputException refusal(String key, int line, int column, String causeAndCure) {
    if (!(values.get(key) instanceof ScalarNode block)
        || block.getScalarStyle() != ScalarStyle.LITERAL) {
      return refusal(key, causeAndCure + " (for several lines, write '" + key + ": |' above them)");
    }
    // A block begins on the line after its key, and its value lacks their indentation.
    int inFile = block.getStartMark().getLine() + 1 + line;
    int whole = folder.text(file).lines().skip(inFile - 1L).findFirst().orElse("").length();
    int indent = whole - block.getValue().lines().skip(line - 1L).findFirst().orElse("").length();
    return folder.refusal(
        file + ", line " + inFile + ", column " + (indent + column) + ": " + causeAndCure);
  }

  private String scalar(String key, Node value) {
    if (value instanceof ScalarNode scalar) {
      return scalar.getValue();
    }
    throw refusal(value, key + " takes plain text here, not a list or a map");
  }

  private UnusableInputException refusal(@Nullable Node place, String causeAndCure) {
    String line = place == null ? "" : ", line " + (place.getStartMark().getLine() + 1);
    return folder.refusal(file + line + ": " + causeAndCure);
  }
}
