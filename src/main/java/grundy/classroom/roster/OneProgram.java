package grundy.classroom.roster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import grundy.engine.compile.SubmissionReader;
import grundy.io.CanvasNames;
import grundy.io.UnusableInputException;
import grundy.io.archive.JunkFiles;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Tells the files of a class of one from a file or folder for each of several people. */
final class OneProgram {
  private static final int MAX_SOURCES = 30;
  private static final int MAX_ENTRIES = 1_000;
  static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");

  private record Source(String stem, String text) {
    boolean mentions(String word) {
      return Pattern.compile("\\b" + Pattern.quote(word) + "\\b").matcher(text).find();
    }
  }

  private OneProgram() {}

  /**
   * True if every source is named for a type in it, and all but one are tests or are used by
   * another. A folder with no source in it must be a person's, unless it stands beside src.
   */
  static boolean isIn(List<Node> entries) {
    boolean project = entries.stream().anyMatch(entry -> entry.name().equals("src"));
    List<Source> sources = new ArrayList<>();
    for (Node entry : entries) {
      int before = sources.size();
      if (!collect(entry, sources)
          || (!project && entry instanceof Node.Folder && sources.size() == before)) {
        return false;
      }
    }
    return sources.stream().filter(source -> MAIN.matcher(source.text()).find()).count() <= 1
        && sources.stream().map(Source::stem).distinct().count() == sources.size()
        && sources.stream().allMatch(source -> source.mentions(source.stem()))
        && sources.stream().filter(source -> !isUsed(source, sources)).count() == 1;
  }

  private static boolean isUsed(Source source, List<Source> all) {
    return source.text().contains("org.junit")
        || all.stream()
            .filter(other -> !other.equals(source) && !other.text().contains("org.junit"))
            .anyMatch(other -> other.mentions(source.stem()));
  }

  /** False if there is a ZIP, or too much for one program. */
  private static boolean collect(Node start, List<Source> sources) {
    Deque<Node> waiting = new ArrayDeque<>(List.of(start));
    try {
      for (int seen = 0; !waiting.isEmpty(); seen++) {
        Node node = waiting.pop();
        if (seen == MAX_ENTRIES || sources.size() > MAX_SOURCES) {
          return false;
        } else if (JunkFiles.is(node.name()) || node.name().equals("module-info.java")) {
          continue;
        }
        if (node instanceof Node.Folder folder) {
          waiting.addAll(folder.children().get());
        } else if (node instanceof Node.File file && file.isJava()) {
          if (file.size() > SubmissionReader.MAX_FILE_BYTES) {
            return false;
          }
          byte[] bytes = file.content().apply(SubmissionReader.MAX_FILE_BYTES);
          String stem = FilenameUtils.getBaseName(CanvasNames.original(file.name()));
          sources.add(new Source(stem, new String(bytes, ISO_8859_1).replace("\0", "")));
        } else if (node instanceof Node.File && node.extension().equals("zip")) {
          return false;
        }
      }
      return true;
    } catch (UnusableInputException unreadable) {
      return false;
    }
  }
}
