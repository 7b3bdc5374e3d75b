package grundy.classroom;

import static java.util.stream.Collectors.joining;

import grundy.io.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** People under headings, for the teacher to read as one sentence a heading. */
final class NameLists {
  private static final int MAX_LISTED = 200;

  private final Map<String, List<String>> lists = new LinkedHashMap<>();

  void add(String heading, String name) {
    lists.computeIfAbsent(heading, unused -> new ArrayList<>()).add(name);
  }

  /** The sentences, after those that are given. */
  List<String> after(String... first) {
    List<String> sentences = new ArrayList<>(List.of(first));
    lists.forEach(
        (heading, names) -> {
          int more = names.size() - MAX_LISTED;
          String end = more > 0 ? "; and " + Words.number(more) + " more." : ".";
          sentences.add(
              names.stream().limit(MAX_LISTED).collect(joining("; ", heading + ": ", end)));
        });
    return sentences;
  }
}
