package grundy.formats.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises what Grundy itself wrote into a problem's folder, which is no part of the problem. */
public final class GrundyOutput {
  private static final Pattern FAILING = Pattern.compile("(.*)\\.failing\\.(in|ans)");
  private static final Pattern IN_REPORTS =
      Pattern.compile(".*\\.(html|failing\\.in|failing\\.ans)|\\..*");

  /** A batch's state, index, JSON, CSV and reports. A folder that holds more is the user's. */
  private static final int BATCH_ENTRIES = 5;

  private GrundyOutput() {}

  /** A failing input beside its report, a folder of reports, or a batch's results. */
  public static boolean is(Path path) {
    String name = String.valueOf(path.getFileName());
    Matcher failing = FAILING.matcher(name);
    if (failing.matches()) {
      return Stream.of(".html", ".htm", "")
          .anyMatch(ending -> Files.isRegularFile(path.resolveSibling(failing.group(1) + ending)));
    }
    String[] inside = path.toFile().list();
    return inside != null
        && ((name.equals("reports") && Stream.of(inside).allMatch(IN_REPORTS.asMatchPredicate()))
            || (List.of(inside).contains(".grundy-batch") && inside.length <= BATCH_ENTRIES));
  }
}
