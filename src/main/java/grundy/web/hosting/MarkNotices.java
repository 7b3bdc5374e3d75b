package grundy.web.hosting;

import grundy.classroom.Scoreboard;
import grundy.classroom.Scoreboard.Cell;
import grundy.classroom.Scoreboard.Row;
import grundy.classroom.assignment.Points;
import grundy.store.history.Attempt;
import grundy.store.history.HistoryEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * For the template {@code web/mark-notices}: what the teacher should know before taking the marks.
 *
 * @param obstacles why problems cannot be graded just now
 * @param faults the marks that are missing, since the judge failed
 * @param uncounted submissions that would raise a mark, but came after the solution
 * @param moves the latest marks that regradings changed, newest first
 */
record MarkNotices(
    List<String> obstacles, List<Work> faults, List<Work> uncounted, List<Move> moves) {
  private static final int MAX_MOVES = 500;

  record Work(String name, String problem, long id) {}

  record Move(String name, String problem, Instant at, String before, String after) {
    String when() {
      return HistoryEntry.localTime(at.toString());
    }
  }

  static MarkNotices of(HostedAssignment hosted, List<Row> rows) {
    List<Work> faults = new ArrayList<>();
    List<Work> uncounted = new ArrayList<>();
    List<Move> moves = new ArrayList<>();
    for (Row row : rows) {
      String name = row.student().name();
      for (Cell cell : row.cells()) {
        String problem = hosted.problems.get(cell.mark().problem()).title();
        Attempt best = cell.best();
        if (cell.mark().points() == null && best != null) {
          faults.add(new Work(name, problem, best.id()));
        }
        if (cell.uncounted() != null) {
          uncounted.add(new Work(name, problem, cell.uncounted().id()));
        }
        for (Scoreboard.Move move : cell.moves()) {
          moves.add(
              new Move(
                  name, problem, move.at(), Points.text(move.before()), Points.text(move.after())));
        }
      }
    }
    moves.sort(Comparator.comparing(Move::at).reversed());
    return new MarkNotices(
        hosted.obstacles(), faults, uncounted, moves.stream().limit(MAX_MOVES).toList());
  }

  boolean anyMoved() {
    return !moves.isEmpty();
  }
}
