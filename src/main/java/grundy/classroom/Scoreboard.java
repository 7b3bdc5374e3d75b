package grundy.classroom;

import grundy.classroom.assignment.Assignment;
import grundy.classroom.assignment.Points;
import grundy.problem.Headline;
import grundy.problem.Verdict;
import grundy.store.history.Account;
import grundy.store.history.Attempt;
import grundy.store.history.History;
import grundy.store.history.People.Student;
import grundy.store.history.Regraded;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Each student's points, from the history. Only those with something new are worked out again. */
public final class Scoreboard {

  /**
   * One student's standing in one problem.
   *
   * @param points absent where the judge failed on a submission that might earn more
   * @param best the submission that counts: the latest of the best before the deadline; without
   *     points, the one that the judge failed on
   * @param attempts before the deadline
   * @param uncounted one of those that would earn more, had it not come after the solution
   * @param failingInput the start of the input that their last attempt fails, while they lack
   *     points
   */
  public record Cell(
      String problem,
      @Nullable BigDecimal points,
      @Nullable Attempt best,
      int attempts,
      @Nullable Attempt uncounted,
      List<Move> moves,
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

    public String pointsText() {
      return Points.text(points);
    }
  }

  /** A change of points in the regrading that began {@code at}. */
  public record Move(Instant at, @Nullable BigDecimal before, @Nullable BigDecimal after) {}

  /**
   * One student's standing.
   *
   * @param known the sum of the points that there are, by which they are ranked
   * @param reachedWith the submission with which they first had that sum
   */
  public record Row(Student student, BigDecimal known, long reachedWith, List<Cell> cells) {
    public @Nullable BigDecimal total() {
      return Points.total(pointsOf(cells));
    }

    public String totalText() {
      return Points.text(total());
    }
  }

  private static final Comparator<Attempt> BY_SHARE =
      Comparator.comparingDouble(Attempt::share).thenComparingLong(Attempt::id);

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

  /** When the last person's time ends. */
  public @Nullable Instant lastDeadline() {
    return deadline(
        ranking().stream().mapToInt(row -> row.student().extraMinutes()).max().orElse(0));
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
                  Comparator.comparing(Row::known)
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
    List<Regraded> regraded = own.regraded();
    List<Cell> cells = new ArrayList<>();
    long reachedWith = 0;
    for (int at = 0; at < problemIds.size(); at++) {
      String problem = problemIds.get(at);
      BigDecimal most = assignment.problems().get(at).points();
      List<Attempt> attempts =
          inTime.stream().filter(each -> each.problem().equals(problem)).toList();
      List<Attempt> counted = attempts.stream().filter(each -> !each.afterSolution()).toList();
      double share = Points.best(counted, Attempt::share);
      List<Attempt> deciding = counted.stream().filter(each -> each.share() == share).toList();
      if (share > 0) {
        reachedWith = Math.max(reachedWith, deciding.get(0).id());
      }
      String input =
          counted.isEmpty() || share == 1
              ? ""
              : own.failingInputOf(
                  counted.get(counted.size() - 1), CommonFailures.LONGEST_INPUT + 1);
      cells.add(
          new Cell(
              problem,
              Points.earned(share, most),
              deciding.isEmpty() ? null : deciding.get(deciding.size() - 1),
              attempts.size(),
              attempts.stream()
                  .filter(each -> each.afterSolution() && each.share() > Math.max(0, share))
                  .max(BY_SHARE)
                  .orElse(null),
              movesOf(most, counted, regraded),
              input));
    }
    return new Row(student, Points.sum(pointsOf(cells)), reachedWith, cells);
  }

  private static List<@Nullable BigDecimal> pointsOf(List<Cell> cells) {
    return cells.stream().<@Nullable BigDecimal>map(Cell::points).toList();
  }

  private static List<Move> movesOf(
      BigDecimal most, List<Attempt> counted, List<Regraded> regraded) {
    Set<Long> ids = counted.stream().map(Attempt::id).collect(Collectors.toSet());
    return regraded.stream()
        .filter(each -> ids.contains(each.id()))
        .collect(Collectors.groupingBy(Regraded::begun))
        .entrySet()
        .stream()
        .map(
            round ->
                new Move(
                    round.getKey(),
                    Points.earned(Points.best(round.getValue(), Regraded::oldShare), most),
                    Points.earned(Points.best(round.getValue(), Regraded::newShare), most)))
        .filter(move -> !Points.text(move.before()).equals(Points.text(move.after())))
        .toList();
  }
}
