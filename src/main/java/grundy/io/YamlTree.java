package grundy.io;

import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.nodes.Node;

/** Reads YAML into nodes, with merges applied, unless its aliases make it endless or huge. */
public final class YamlTree {
  /**
   * Of the text, whose long words the parser reads in quadratic time, and of what aliases repeat.
   */
  private static final long MAX_CHARACTERS = 1 << 20;

  /** A list or a map that has not ended, and the size of the document before it. */
  private record Open(@Nullable String anchor, long start) {}

  private static final class AliasException extends MarkedYAMLException {
    private static final long serialVersionUID = 1;

    AliasException(AliasEvent alias, String clause) {
      super(null, null, "the alias *" + alias.getAnchor() + " " + clause, alias.getStartMark());
    }
  }

  private YamlTree() {}

  /** Maps, lists and plain values, in block style and with no line folded. */
  public static String write(Map<String, Object> keys) {
    DumperOptions style = new DumperOptions();
    style.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
    style.setSplitLines(false);
    return new Yaml(style).dump(keys);
  }

  /**
   * Null for an empty document.
   *
   * @throws YAMLException if it is not valid
   */
  public static @Nullable Node of(String text) {
    if (text.length() > MAX_CHARACTERS) {
      throw new YAMLException("it is over 1 MiB, the limit");
    }
    LoaderOptions options = new LoaderOptions();
    options.setMergeOnCompose(true);
    Yaml yaml = new Yaml(options);
    if (text.contains("*")) {
      checkAliases(yaml.parse(new StringReader(text)));
    }
    return yaml.compose(new StringReader(text));
  }

  private static void checkAliases(Iterable<Event> events) {
    Map<@Nullable String, Long> sizes = new HashMap<>();
    Deque<Open> open = new ArrayDeque<>();
    long size = 0;
    long repeated = 0;
    for (Event event : events) {
      if (event instanceof CollectionStartEvent start) {
        open.push(new Open(start.getAnchor(), size++));
        sizes.put(start.getAnchor(), Long.MAX_VALUE);
      } else if (event instanceof CollectionEndEvent) {
        Open ended = open.pop();
        sizes.put(ended.anchor(), size - ended.start());
      } else if (event instanceof ScalarEvent scalar) {
        sizes.put(scalar.getAnchor(), scalar.getValue().length() + 1L);
        size += scalar.getValue().length() + 1;
      } else if (event instanceof AliasEvent alias) {
        long more = sizes.getOrDefault(alias.getAnchor(), 0L);
        if (more == Long.MAX_VALUE) {
          throw new AliasException(alias, "stands inside what it names");
        } else if (repeated + more > MAX_CHARACTERS) {
          throw new AliasException(alias, "takes what aliases repeat past 1 MiB");
        }
        repeated += more;
        size += more;
      }
    }
  }
}
