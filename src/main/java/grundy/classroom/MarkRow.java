package grundy.classroom;

import grundy.classroom.assignment.Assignment;
import grundy.classroom.roster.Student;
import grundy.problem.Verdict;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One row of the class's table.
 *
 * @param label the name, with what tells it from a namesake's
 * @param report its path from the output folder
 * @param marks one for each problem
 */
public record MarkRow(Student student, String label, String report, List<Mark> marks) {

  /** Null if any problem has no mark, since a part of the total would pass for all of it. */
  public @Nullable BigDecimal total() {
    List<BigDecimal> points = marks.stream().map(Mark::points).filter(Objects::nonNull).toList();
    return points.size() < marks.size() ? null : Assignment.sum(points);
  }

  /** Whether it cost no grading, though there was something to grade. */
  public boolean reused() {
    return marks.stream().anyMatch(Mark::reused)
        && marks.stream().allMatch(mark -> mark.reused() || mark.isMissing());
  }

  /** The guesses about its programs, each after its problem's name; empty if there are none. */
  public String guesses(BatchSettings settings) {
    return describe(settings, Mark::guess);
  }

  /** Why there is no total; empty if there is one. */
  public String faults(BatchSettings settings) {
    return marks.stream().allMatch(mark -> mark.verdict() == Verdict.SKIPPED && !mark.isMissing())
        ? marks.get(0).message()
        : describe(settings, mark -> mark.hasVerdict() ? "" : mark.message());
  }

  private String describe(BatchSettings settings, Function<Mark, String> text) {
    StringJoiner all = new StringJoiner(" ");
    for (int at = 0; at < marks.size(); at++) {
      String said = text.apply(marks.get(at));
      if (!said.isEmpty()) {
        all.add((settings.single() ? "" : settings.tasks().get(at).name() + ": ") + said);
      }
    }
    return all.toString();
  }
}
