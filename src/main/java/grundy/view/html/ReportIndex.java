package grundy.view.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import grundy.io.Bytes;
import grundy.io.WholeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a folder's index.html true, without a lock. A writer looks at the folder again after it has
 * written, and starts over if anything changed, so whoever writes last leaves a complete list.
 */
final class ReportIndex {
  private static final String NAME = "index.html";
  private static final String OURS = "<meta name=\"grundy-index\"";
  private static final int HEAD_BYTES = 4096;

  /** Others who keep changing the folder for this long will each write the index after us. */
  private static final int MAX_ROUNDS = 50;

  private final Path folder;
  private final Templates templates;

  private record Page(String stylesheet, int count, List<Row> rows) {}

  private record Row(
      String link, Badge badge, String title, String files, String time, Instant gradedAt) {}

  ReportIndex(Path folder, Templates templates) {
    this.folder = folder;
    this.templates = templates;
  }

  void update() throws IOException {
    Path index = folder.resolve(NAME);
    if (Files.exists(index, NOFOLLOW_LINKS)
        && !(Files.isRegularFile(index) && Bytes.of(index).head(HEAD_BYTES).contains(OURS))) {
      return;
    }
    String stylesheet = Templates.stylesheet("base") + Templates.stylesheet("index");
    String written = "";
    for (int round = 0; round < MAX_ROUNDS; round++) {
      List<Row> rows = rows();
      String page = templates.render("report/index", new Page(stylesheet, rows.size(), rows));
      if (page.equals(written)) {
        return;
      }
      WholeFile.write(index, page);
      written = page;
    }
  }

  private List<Row> rows() throws IOException {
    List<Row> rows = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        Row row = file.toString().endsWith(".html") && Files.isRegularFile(file) ? row(file) : null;
        if (row != null) {
          rows.add(row);
        }
      }
    }
    rows.sort(Comparator.comparing(Row::gradedAt).thenComparing(Row::link).reversed());
    return rows;
  }

  /** Null for a file that is not a report, is unreadable, or has just been deleted. */
  private static @Nullable Row row(Path file) {
    try {
      ReportSummary summary = ReportSummary.find(Bytes.of(file).head(HEAD_BYTES));
      return summary == null
          ? null
          : new Row(
              URLEncoder.encode(String.valueOf(file.getFileName()), UTF_8).replace("+", "%20"),
              Badge.of(summary.headline()),
              summary.title(),
              summary.files(),
              ResultView.time(summary.gradedAt()),
              Instant.parse(summary.gradedAt()));
    } catch (UncheckedIOException | DateTimeParseException notAReport) {
      return null;
    }
  }
}
