package grundy.classroom;

import grundy.engine.judge.GradeResult;
import grundy.problem.Headline;
import grundy.problem.Verdict;
import grundy.store.history.Account;
import grundy.store.history.Attempt;
import grundy.store.history.History;
import grundy.store.history.People.Student;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Each student's points, from the history. Only those with something new are worked out again. */
public final class Scoreboard {
  /** A longer failing input is no help in a list. */
  private static final int MAX_INPUT_CHARACTERS = 300;

  /**
   * One student's standing in one problem.
   *
   * @param best the submission that counts: the latest of the best before the deadline
   * @param attempts before the deadline
   * @param faults how many of those the judge failed on
   * @param failingInput the small input that their last attempt fails, while they lack points
   */
  public record Cell(
      String problem,
      BigDecimal points,
      @Nullable Attempt best,
      int attempts,
      int faults,
      String failingInput) {
    public boolean tried() {
      return attempts > 0;
    }

    public boolean solved() {
      return best != null && best.verdict() == Verdict.AC && best.share() == 1;
    }

    /** That of the submission that counts; empty if there is none. */
    public String code() {
      return best == null
          ? ""
          : new Headline(best.verdict(), best.verdict() == Verdict.AC && !solved()).code();
    }
  }

  /** {@code reachedWith} is the submission with which they first had this total. */
  public record Row(Student student, BigDecimal total, long reachedWith, List<Cell> cells) {}

  private final Assignment assignment;
  private final String name;
  private final List<String> problemIds;
  private final History history;
  private final Map<Long, Row> byStudent = new HashMap<>();
  private List<Row> ranking = List.of();
  private long version = -1;

  /** {@code name} and {@code problemIds} are those under which the history keeps the assignment. */
  public Scoreboard(Assignment assignment, String name, List<String> problemIds, History history) {
    this.assignment = assignment;
    this.name = name;
    this.problemIds = problemIds;
    this.history = history.of(new Account(name, 0));
  }

  /** With their extra time, and rounded up to the second, to which submissions are timed. */
  public @Nullable Instant deadline(int extraMinutes) {
    Instant closes = assignment.closes();
    return closes == null
        ? null
        : closes
            .plusSeconds(60L * extraMinutes)
            .plusNanos(999_999_999)
            .truncatedTo(ChronoUnit.SECONDS);
  }

  /** Best first. Of equal totals, the one that was reached first. */
  public synchronized List<Row> ranking() {
    long now = history.people().version();
    if (now != version) {
      Map<Long, Row> before = Map.copyOf(byStudent);
      byStudent.clear();
      for (Student student : history.people().all()) {
        Row known = before.get(student.number());
        byStudent.put(
            student.number(),
            known != null && known.student().equals(student) ? known : rowOf(student));
      }
      ranking =
          byStudent.values().stream()
              .sorted(
                  Comparator.comparing(Row::total)
                      .reversed()
                      .thenComparingLong(Row::reachedWith)
                      .thenComparingLong(row -> row.student().number()))
              .toList();
      version = now;
    }
    return ranking;
  }

  private Row rowOf(Student student) {
    History own = history.of(new Account(name, student.number()));
    Instant deadline = deadline(student.extraMinutes());
    List<Attempt> inTime =
        own.attempts().stream()
            .filter(each -> deadline == null || each.at().isBefore(deadline))
            .toList();
    List<Cell> cells = new ArrayList<>();
    long reachedWith = 0;
    for (int at = 0; at < problemIds.size(); at++) {
      String problem = problemIds.get(at);
      List<Attempt> attempts =
          inTime.stream().filter(each -> each.problem().equals(problem)).toList();
      Attempt best =
          attempts.stream()
              .max(Comparator.comparingDouble(Attempt::share).thenComparingLong(Attempt::id))
              .orElse(null);
      double share = best == null ? 0 : Math.max(0, best.share());
      reachedWith =
          Math.max(
              reachedWith,
              attempts.stream()
                  .filter(each -> share > 0 && each.share() == share)
                  .mapToLong(Attempt::id)
                  .min()
                  .orElse(0));
      String input =
          best == null || share == 1
              ? ""
              : own.failingInputOf(attempts.get(attempts.size() - 1), MAX_INPUT_CHARACTERS + 1);
      cells.add(
          new Cell(
              problem,
              pointsOf(assignment.problems().get(at), share),
              best,
              attempts.size(),
              (int) attempts.stream().filter(each -> each.verdict() == Verdict.JE).count(),
              input.length() > MAX_INPUT_CHARACTERS ? "" : input.strip()));
    }
    return new Row(
        student, Assignment.sum(cells.stream().map(Cell::points).toList()), reachedWith, cells);
  }

  /** What is stored, so that a change of a problem's points needs no regrading. */
  public static double share(GradeResult result) {
    BigDecimal score = result.score();
    BigDecimal most = result.maxScore();
    if (score == null || most == null || most.signum() <= 0) {
      return result.verdict() == Verdict.AC ? 1 : 0;
    }
    return Math.max(0, Math.min(1, score.doubleValue() / most.doubleValue()));
  }

  /** Twelve digits undo the error of a double, so that halves round as they do in {@code batch}. */
  private static BigDecimal pointsOf(Assignment.Entry entry, double share) {
    return Assignment.plain(
        entry
            .points()
            .multiply(BigDecimal.valueOf(share))
            .round(new MathContext(12))
            .setScale(2, RoundingMode.HALF_UP));
  }
}
