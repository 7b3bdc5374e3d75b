package grundy.view.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import grundy.io.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a folder's index.html true, without a lock. A writer looks at the folder again after it has
 * written, and starts over if anything changed, so whoever writes last leaves a complete list.
 *
 * <p>The index is also its own cache. Each row is one line with a stamp of the file that it
 * describes, and only files with a new stamp are opened.
 */
final class ReportIndex {
  private static final String NAME = "index.html";
  private static final String OURS = "<meta name=\"grundy-index\"";
  private static final String ROW = "<li data-order=\"";
  private static final String STAMP = "data-stamp=\"";
  private static final int HEAD_BYTES = 4096;

  /** Others who keep changing the folder for this long will each write the index after us. */
  private static final int MAX_ROUNDS = 50;

  private final Path folder;
  private final Templates templates;

  private record Page(String stylesheet, int count, List<String> rows) {}

  /** The order comes first in a row and has a fixed width, so that rows sort as text. */
  private record Row(
      String order,
      String stamp,
      String link,
      Badge badge,
      String title,
      String files,
      String time) {}

  ReportIndex(Path folder, Templates templates) {
    this.folder = folder;
    this.templates = templates;
  }

  void update() throws IOException {
    Path index = folder.resolve(NAME);
    Map<String, String> known = new HashMap<>();
    if (Files.exists(index, NOFOLLOW_LINKS)) {
      if (!Files.isRegularFile(index) || !head(index).contains(OURS)) {
        return;
      }
      remember(new String(Files.readAllBytes(index), UTF_8), known);
    }
    String stylesheet = Templates.stylesheet("base") + Templates.stylesheet("index");
    List<String> written = null;
    for (int round = 0; round < MAX_ROUNDS; round++) {
      List<String> rows = rows(known);
      if (rows.equals(written)) {
        return;
      }
      WholeFile.write(
          index, templates.render("report/index", new Page(stylesheet, rows.size(), rows)));
      written = rows;
    }
  }

  private static void remember(String index, Map<String, String> known) {
    for (String line : index.split("\n", -1)) {
      int start = line.indexOf(STAMP) + STAMP.length();
      int end = line.indexOf('"', start);
      if (line.startsWith(ROW) && line.endsWith("</li>") && end > start) {
        known.put(line.substring(start, end), line);
      }
    }
  }

  private List<String> rows(Map<String, String> known) throws IOException {
    List<String> rows = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        String name = String.valueOf(file.getFileName());
        String row = name.endsWith(".html") ? row(file, name, known) : null;
        if (row != null) {
          rows.add(row);
        }
      }
    }
    rows.sort(Comparator.reverseOrder());
    return rows;
  }

  /** Null for a file that is not a report, is unreadable, or has just been deleted. */
  private @Nullable String row(Path file, String name, Map<String, String> known) {
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      String link = URLEncoder.encode(name, UTF_8).replace("+", "%20");
      String stamp = link + "/" + facts.size() + "/" + facts.lastModifiedTime().toMillis();
      if (!facts.isRegularFile() || known.containsKey(stamp)) {
        return known.get(stamp);
      }
      Summary summary = Summary.find(head(file));
      if (summary == null) {
        return null;
      }
      long millis = Math.max(0, Instant.parse(summary.gradedAt()).toEpochMilli());
      Row row =
          new Row(
              Long.toString(1_000_000_000_000_000L + millis),
              stamp,
              link,
              Badge.of(summary.verdict()),
              summary.title(),
              summary.files(),
              ResultView.time(summary.gradedAt()));
      String line = templates.render("report/index-row", row).strip().replace('\n', ' ');
      known.put(stamp, line);
      return line;
    } catch (IOException | DateTimeParseException | ArithmeticException notAReport) {
      return null;
    }
  }

  private static String head(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(HEAD_BYTES), UTF_8);
    }
  }
}
