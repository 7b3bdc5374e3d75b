package grundy.classroom;

import grundy.classroom.assignment.Adjustment;
import grundy.classroom.assignment.Assignment;
import grundy.classroom.assignment.Points;
import grundy.problem.Headline;
import grundy.store.history.Attempt;
import grundy.store.history.Correction;
import grundy.store.history.History;
import grundy.store.history.MarkRecords;
import grundy.store.history.People;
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
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Each student's points, from the history. Only those with something new are worked out again. */
public final class Scoreboard {
  /**
   * One student's standing in one problem.
   *
   * @param mark without points where the judge failed on a submission that might earn more
   * @param best the submission that counts: the latest of the best, after any deduction; without
   *     points, the one that the judge failed on
   * @param attempts in time to earn points
   * @param uncounted one of those that would earn more, had it not come after the solution
   * @param failing their last attempt, while they lack points
   */
  public record Cell(
      Mark mark,
      @Nullable Attempt best,
      int attempts,
      @Nullable Attempt uncounted,
      List<Move> moves,
      @Nullable Attempt failing) {

    public boolean tried() {
      return attempts > 0;
    }

    public boolean solved() {
      return mark.accepted();
    }

    /** That of the submission that counts; empty if there is none. */
    public String code() {
      return mark.isMissing() ? "" : new Headline(mark.verdict(), mark.partial()).code();
    }

    public String pointsText() {
      return Points.text(mark.points());
    }

    public String explanation() {
      return mark.explanation();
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
    public List<Mark> marks() {
      return cells.stream().map(Cell::mark).toList();
    }

    public @Nullable BigDecimal total() {
      return cells.stream().anyMatch(cell -> cell.mark.points() == null) ? null : known;
    }

    public String totalText() {
      return Points.text(total());
    }

    /** As a batch's files and a gradebook know them. */
    public grundy.classroom.roster.Student person() {
      return new grundy.classroom.roster.Student(
          student.name(), Objects.requireNonNullElse(student.id(), ""), false, student.email());
    }
  }

  /** An attempt that came in time to earn points. */
  private record Timed(Attempt attempt, Adjustment lateness) {
    double worth() {
      return worthOf(attempt.share());
    }

    double worthOf(double share) {
      return share < 0 ? share : Math.rint(share * lateness.kept() * 1e12) / 1e12;
    }
  }

  private static final Comparator<Row> BEST_FIRST =
      Comparator.comparing(Row::known)
          .reversed()
          .thenComparingLong(Row::reachedWith)
          .thenComparingLong(row -> row.student().number());

  private final Assignment assignment;
  private final List<String> problemIds;
  private final History history;
  private final Map<Long, Row> byStudent = new HashMap<>();
  private final Map<Attempt, String> failingInputs = new ConcurrentHashMap<>();
  private List<Row> ranking = List.of();
  private long version = -1;

  /** {@code history} is the assignment's, and {@code problemIds} are those that it keeps. */
  public Scoreboard(Assignment assignment, List<String> problemIds, History history) {
    this.assignment = assignment;
    this.problemIds = problemIds;
    this.history = history;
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

  /** When the last person's work stops earning points. */
  public @Nullable Instant lastChance() {
    return assignment.late().lastChance(deadline(history.people().mostExtraMinutes()));
  }

  /** Best first. Of equal totals, the one that was reached first. */
  public synchronized List<Row> ranking() {
    People.Changes changes = history.people().changedSince(version);
    if (changes.version() != version) {
      Function<Long, MarkRecords.OfPerson> records =
          history.markRecords().of(changes.present().stream().map(Student::number).toList());
      for (Student student : changes.removed()) {
        forget(byStudent.remove(student.number()));
      }
      for (Student student : changes.present()) {
        forget(byStudent.put(student.number(), rowOf(student, records.apply(student.number()))));
      }
      ranking = byStudent.values().stream().sorted(BEST_FIRST).toList();
      version = changes.version();
    }
    return ranking;
  }

  /** In the order in which they were added to the class. */
  public List<Row> asEnrolled() {
    return ranking().stream()
        .sorted(Comparator.comparingLong(row -> row.student().number()))
        .toList();
  }

  private void forget(@Nullable Row outdated) {
    if (outdated != null) {
      outdated.cells().stream()
          .map(Cell::failing)
          .filter(Objects::nonNull)
          .forEach(failingInputs::remove);
    }
  }

  /** One student's, without a wait for everyone else's. */
  public Row rowOf(Student student) {
    return rowOf(
        student, history.markRecords().of(List.of(student.number())).apply(student.number()));
  }

  /** The start of the input that the cell's last attempt fails, or nothing. */
  public String failingInput(Cell cell) {
    return cell.failing() == null
        ? ""
        : failingInputs.computeIfAbsent(
            cell.failing(),
            attempt -> history.failingInputOf(attempt, CommonFailures.LONGEST_INPUT + 1));
  }

  private Row rowOf(Student student, MarkRecords.OfPerson records) {
    Instant deadline = deadline(student.extraMinutes());
    List<Cell> cells = new ArrayList<>();
    long reachedWith = 0;
    for (String problem : problemIds) {
      List<Timed> attempts = new ArrayList<>();
      for (Attempt each : records.attempts()) {
        if (each.problem().equals(problem)) {
          assignment
              .late()
              .of(each.at(), deadline)
              .ifPresent(lateness -> attempts.add(new Timed(each, lateness)));
        }
      }
      List<Timed> deciding = deciding(attempts);
      if (!deciding.isEmpty() && deciding.get(0).worth() > 0) {
        reachedWith = Math.max(reachedWith, deciding.get(0).attempt().id());
      }
      cells.add(
          cellOf(
              problem,
              attempts,
              deciding.isEmpty() ? null : deciding.get(deciding.size() - 1),
              records));
    }
    return new Row(
        student,
        Points.sum(cells.stream().<@Nullable BigDecimal>map(cell -> cell.mark.points()).toList()),
        reachedWith,
        cells);
  }

  /** The best that count, or else those that the judge failed on and that might be better. */
  private static List<Timed> deciding(List<Timed> attempts) {
    List<Timed> counted = counted(attempts);
    double best = counted.stream().mapToDouble(Timed::worth).max().orElse(0);
    List<Timed> open =
        counted.stream().filter(each -> each.worth() < 0 && each.worthOf(1) > best).toList();
    return open.isEmpty() ? counted.stream().filter(each -> each.worth() == best).toList() : open;
  }

  private static List<Timed> counted(List<Timed> attempts) {
    return attempts.stream().filter(each -> !each.attempt().afterSolution()).toList();
  }

  private Cell cellOf(
      String problem, List<Timed> attempts, @Nullable Timed best, MarkRecords.OfPerson records) {
    BigDecimal most = assignment.problems().get(problemIds.indexOf(problem)).points();
    List<Timed> counted = counted(attempts);
    double worth = best == null ? 0 : Math.max(0, best.worth());
    Attempt counting = best == null ? null : best.attempt();
    Adjustment adjustment =
        (best == null ? Adjustment.NONE : best.lateness())
            .with(records.corrections().getOrDefault(problem, Correction.NONE));
    return new Cell(
        Mark.of(problem, most, counting, adjustment),
        counting,
        attempts.size(),
        attempts.stream()
            .filter(each -> each.attempt().afterSolution() && each.worth() > worth)
            .reduce((earlier, later) -> later.worth() >= earlier.worth() ? later : earlier)
            .map(Timed::attempt)
            .orElse(null),
        records.regraded().isEmpty() ? List.of() : movesOf(most, counted, records.regraded()),
        counting == null || counting.share() == 1
            ? null
            : counted.get(counted.size() - 1).attempt());
  }

  private static List<Move> movesOf(BigDecimal most, List<Timed> counted, List<Regraded> regraded) {
    Map<Long, Timed> byId =
        counted.stream().collect(Collectors.toMap(each -> each.attempt().id(), each -> each));
    BiFunction<List<Regraded>, ToDoubleFunction<Regraded>, @Nullable BigDecimal> points =
        (round, share) ->
            Points.earned(
                Points.best(
                    round,
                    each ->
                        Objects.requireNonNull(byId.get(each.id()))
                            .worthOf(share.applyAsDouble(each))),
                most);
    return regraded.stream()
        .filter(each -> byId.containsKey(each.id()))
        .collect(Collectors.groupingBy(Regraded::begun))
        .entrySet()
        .stream()
        .map(
            round ->
                new Move(
                    round.getKey(),
                    points.apply(round.getValue(), Regraded::oldShare),
                    points.apply(round.getValue(), Regraded::newShare)))
        .filter(move -> !Points.text(move.before()).equals(Points.text(move.after())))
        .toList();
  }
}
