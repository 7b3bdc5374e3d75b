package grundy.classroom;

import static java.util.stream.Collectors.joining;

import grundy.classroom.assignment.Points;
import grundy.classroom.roster.Student;
import grundy.problem.Verdict;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One row of the class's table.
 *
 * @param label the name, with what tells it from a namesake's
 * @param report its path from the output folder
 * @param marks one for each problem
 * @param single as in {@link BatchSettings}
 */
public record MarkRow(
    Student student, String label, String report, List<Mark> marks, boolean single) {
  public @Nullable BigDecimal total() {
    return Points.total(marks.stream().<@Nullable BigDecimal>map(Mark::points).toList());
  }

  /** Whether it cost no grading, though there was something to grade. */
  public boolean reused() {
    return marks.stream().anyMatch(Mark::reused)
        && marks.stream().allMatch(mark -> mark.reused() || mark.isMissing());
  }

  /** The guesses about its programs, each after its problem's name; empty if there are none. */
  public String guesses() {
    return describe(Mark::guess);
  }

  /** The start of each input that one of its accepted programs fails on; empty if there is none. */
  public String refutations() {
    return describe(mark -> mark.refuted() == null ? "" : mark.refuted().inBrief());
  }

  /** What lateness and the teacher's word did to its marks; empty if nothing. */
  public String adjustments() {
    return describe(Mark::explanation);
  }

  /** Why there is no total; empty if there is one. */
  public String faults() {
    return marks.stream().allMatch(mark -> mark.verdict() == Verdict.SKIPPED && !mark.isMissing())
        ? marks.get(0).message()
        : describe(mark -> mark.hasVerdict() ? "" : mark.message());
  }

  private String describe(Function<Mark, String> text) {
    return marks.stream()
        .filter(mark -> !text.apply(mark).isEmpty())
        .map(mark -> (single ? "" : mark.problem() + ": ") + text.apply(mark))
        .collect(joining(" "));
  }
}
