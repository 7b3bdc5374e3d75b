package grundy.problem.guess;

import grundy.problem.guess.Reading.Seen;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.Predicate;

/** Everything that stood in one place of the layout: in a field, or in a row. */
record Column(List<Cell> cells) {
  /** One token. Its place, from 1, is in its row or else in the innermost repeat. */
  record Cell(Seen seen, int index, int place) {
    String token() {
      return index < 0 ? seen.line().text() : seen.line().token(index);
    }

    long value() {
      return seen.line().value(index);
    }

    /** The value that an earlier field had there. */
    long field(int slot) {
      return seen.scope()[slot];
    }
  }

  static Column field(List<Seen> lines, int index) {
    return new Column(lines.stream().map(seen -> new Cell(seen, index, seen.turn())).toList());
  }

  static Column wholeLines(List<Seen> lines) {
    return field(lines, -1);
  }

  static Column row(List<Seen> lines, int first) {
    List<Cell> cells = new ArrayList<>();
    for (Seen seen : lines) {
      for (int index = first; index < seen.line().width(); index++) {
        cells.add(new Cell(seen, index, index - first + 1));
      }
    }
    return new Column(cells);
  }

  int size() {
    return cells.size();
  }

  boolean all(Predicate<Cell> test) {
    return cells.stream().allMatch(test);
  }

  boolean isWhole() {
    return all(cell -> cell.value() != InputLine.NOT_WHOLE);
  }

  LongSummaryStatistics values() {
    return cells.stream().mapToLong(Cell::value).summaryStatistics();
  }

  Column and(Column other) {
    List<Cell> both = new ArrayList<>(cells);
    both.addAll(other.cells);
    return new Column(both);
  }

  /** The cells of each row, or of each run of the repeat. */
  List<List<Cell>> runs() {
    List<List<Cell>> runs = new ArrayList<>();
    for (Cell cell : cells) {
      if (runs.isEmpty() || cell.place() == 1) {
        runs.add(new ArrayList<>());
      }
      runs.get(runs.size() - 1).add(cell);
    }
    return runs;
  }
}
