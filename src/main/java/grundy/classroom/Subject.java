package grundy.classroom;

import grundy.io.Bytes;
import grundy.io.Json;
import grundy.io.UnusableInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the marks in an output folder are for. It is written down before anything is graded, so that
 * an interrupted batch's results are protected too.
 *
 * @param assignment its title; empty for a single problem
 * @param problems their keys
 */
public record Subject(String assignment, List<String> problems) {
  private static final Pattern PROBLEM_FIELD = Pattern.compile("\"problem\": (\".*\")");

  public static Subject of(BatchSettings settings) {
    return new Subject(
        settings.single() ? "" : settings.assignment().title(),
        settings.tasks().stream().map(task -> task.problem().key()).toList());
  }

  /** Refuses a folder that holds marks for anything that this batch does not grade. */
  public void check(OutputFolder folder, String shownName) {
    Subject earlier = read(folder);
    if (earlier != null
        && !(earlier.assignment.equals(assignment) && ids().containsAll(earlier.ids()))) {
      String problems = String.join(", ", earlier.ids());
      throw new UnusableInputException(
          shownName
              + " holds the marks for "
              + (earlier.assignment.isEmpty()
                  ? problems
                  : earlier.assignment + " (" + problems + ")")
              + ", which would be lost; give --out another folder, or --replace");
    }
  }

  /** Writes it down, and says which earlier marks are replaced. */
  List<String> record(OutputFolder folder) throws IOException {
    Subject earlier = Objects.requireNonNullElse(read(folder), this);
    folder.write(folder.subject(), out -> Json.write(this, out));
    return earlier.problems.stream()
        .filter(key -> !problems.contains(key) && !ids().contains(key))
        .map(
            key ->
                ids().contains(idOf(key))
                    ? idOf(key) + " has changed, and its earlier marks were replaced."
                    : "The earlier marks for " + idOf(key) + " were removed.")
        .toList();
  }

  /** A folder of the first release says it only in its results. */
  private static @Nullable Subject read(OutputFolder folder) {
    try {
      if (Files.exists(folder.subject())) {
        return Json.read(Files.readString(folder.subject()), Subject.class);
      }
      Matcher field = PROBLEM_FIELD.matcher(Bytes.of(folder.resolve(OutputFolder.JSON)).head(4096));
      return field.find()
          ? new Subject("", List.of(Json.read(field.group(1), String.class)))
          : null;
    } catch (IOException | UncheckedIOException nothingThere) {
      return null;
    }
  }

  private List<String> ids() {
    return problems.stream().map(Subject::idOf).toList();
  }

  private static String idOf(String key) {
    return key.replaceFirst("@\\p{XDigit}+$", "");
  }
}
