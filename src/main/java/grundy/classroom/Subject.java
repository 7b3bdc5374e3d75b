package grundy.classroom;

import grundy.io.Bytes;
import grundy.io.Json;
import grundy.io.UnusableInputException;
import grundy.problem.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the marks in an output folder are for. It is written down before anything is graded, so that
 * an interrupted batch's results are protected too.
 *
 * @param assignment its title; empty for a single problem
 * @param problems their keys
 * @param seed null where an earlier release wrote it down
 */
public record Subject(String assignment, List<String> problems, @Nullable Long seed) {
  private static final String FILE = "subject.json";
  private static final Pattern PROBLEM_FIELD = Pattern.compile("\"problem\": (\".*\")");
  private static final Pattern SEED_FIELD = Pattern.compile("(?m)^  \"seed\": (-?\\d+),");

  static Subject of(BatchSettings settings) {
    return new Subject(
        settings.single() ? "" : settings.assignment().title(),
        settings.tasks().stream().map(task -> task.problem().key()).toList(),
        settings.assignment().seed());
  }

  /**
   * The seed of the marks in {@code out}, if it holds any that a batch of these problems goes on
   * from. The title is empty for a single problem.
   */
  public static Optional<Long> seedIn(Path out, String title, List<Problem> problems) {
    Subject earlier = read(out);
    Subject next = new Subject(title, problems.stream().map(Problem::key).toList(), null);
    if (earlier == null || !next.covers(earlier)) {
      return Optional.empty();
    } else if (earlier.seed != null) {
      return Optional.of(earlier.seed);
    }
    Path results = out.resolve(OutputFolder.JSON);
    Matcher field =
        SEED_FIELD.matcher(Files.exists(results) ? Bytes.of(results).head(1 << 16) : "");
    return field.find() ? Optional.of(Long.valueOf(field.group(1))) : Optional.empty();
  }

  private boolean covers(Subject earlier) {
    return earlier.assignment.equals(assignment) && ids().containsAll(earlier.ids());
  }

  /** Refuses a folder that holds marks for anything that this batch does not grade. */
  void check(OutputFolder folder) {
    Subject earlier = read(folder.root());
    if (earlier != null && !covers(earlier)) {
      String problems = String.join(", ", earlier.ids());
      throw new UnusableInputException(
          folder.shownName()
              + " holds the marks for "
              + (earlier.assignment.isEmpty()
                  ? problems
                  : earlier.assignment + " (" + problems + ")")
              + ", which would be lost; give --out another folder, or --replace");
    }
  }

  /** Writes it down, and says which earlier marks are replaced. */
  List<String> record(OutputFolder folder) throws IOException {
    Subject earlier = Objects.requireNonNullElse(read(folder.root()), this);
    OutputFolder.write(folder.state(FILE), out -> Json.write(this, out));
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
  private static @Nullable Subject read(Path out) {
    try {
      if (Files.exists(OutputFolder.state(out, FILE))) {
        return Json.read(Files.readString(OutputFolder.state(out, FILE)), Subject.class);
      }
      Matcher field = PROBLEM_FIELD.matcher(Bytes.of(out.resolve(OutputFolder.JSON)).head(4096));
      return field.find()
          ? new Subject("", List.of(Json.read(field.group(1), String.class)), null)
          : null;
    } catch (IOException | UncheckedIOException nothingThere) {
      return null;
    }
  }

  private List<String> ids() {
    return problems.stream().map(Subject::idOf).toList();
  }

  static String idOf(String key) {
    return key.replaceFirst("@\\p{XDigit}+$", "");
  }
}
