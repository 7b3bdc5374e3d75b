package grundy.classroom;

import static java.util.stream.Collectors.toMap;

import grundy.classroom.lists.Spreadsheet;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.IntStream;

/**
 * Writes gradebook.csv over an earlier one, into which the teacher may have typed. A copy of what
 * Grundy filled in shows which cells those are. Typed grades and comments are carried over, and a
 * file with any other change is first saved under another name.
 */
final class GradebookFile {
  /** A cell of the new file, with what the earlier one had there before and after the typing. */
  private record Typed(int row, int column, String was, String now) {}

  private final OutputFolder folder;
  private final Gradebook book;
  private final GradeSheet sheet;
  private final List<Typed> typedCells = new ArrayList<>();
  private final NameLists lists = new NameLists();

  GradebookFile(OutputFolder folder, Gradebook book) {
    this.folder = folder;
    this.book = book;
    this.sheet = book.sheet;
  }

  /** Returns what the teacher should know, as sentences. */
  List<String> write(List<MarkRow> people) throws IOException {
    Path file = folder.resolve(OutputFolder.GRADEBOOK);
    Path base = folder.state(OutputFolder.GRADEBOOK);
    boolean whole =
        !Files.exists(file)
            || (Files.exists(base) && (isSame(file, Bytes.of(base)) || findTyped(file)));
    // The file to fill in may be gradebook.csv itself, where a typed grade is not one to replace.
    typedCells.stream()
        .filter(
            cell ->
                cell.column == book.gradeColumn
                    && sheet.same(cell.now, sheet.cells.get(cell.row, cell.column)))
        .forEach(cell -> sheet.cells.set(cell.row, cell.column, cell.was));
    List<String> remarks = new ArrayList<>(book.fill(people));
    Spreadsheet untyped = sheet.cells.copy();
    for (Typed cell : typedCells) {
      keep(cell.row, cell.column, cell.now);
      // With its old value there, the next run finds the cell too.
      untyped.set(cell.row, cell.column, cell.was);
    }
    Bytes content = sheet.cells.content();
    if (!whole && !isSame(file, content)) {
      remarks.add(
          "The earlier gradebook.csv may hold changes of yours that could not be carried over, and is kept as "
              + setAside(file)
              + ".");
    }
    OutputFolder.writeBytes(file, content::writeTo);
    OutputFolder.writeBytes(base, untyped.content()::writeTo);
    remarks.addAll(lists.after());
    return remarks;
  }

  private static boolean isSame(Path file, Bytes other) throws IOException {
    return Arrays.equals(Files.readAllBytes(file), other.all());
  }

  private String setAside(Path file) throws IOException {
    for (int number = 1; ; number++) {
      String name = OutputFolder.EARLIER_GRADEBOOK + number + ".csv";
      if (!Files.exists(folder.resolve(name))) {
        OutputFolder.writeBytes(folder.resolve(name), Bytes.of(file)::writeTo);
        return name;
      } else if (isSame(file, Bytes.of(folder.resolve(name)))) {
        return name;
      }
    }
  }

  /** Returns whether every change of the teacher's can be carried over. */
  private boolean findTyped(Path file) {
    GradeSheet typed;
    GradeSheet base;
    try {
      typed = read(file);
      base = read(folder.state(OutputFolder.GRADEBOOK));
    } catch (UnusableInputException noGradebookNow) {
      return false;
    }
    Map<String, Integer> baseRows = rowsById(base);
    Map<String, Integer> newRows = rowsById(sheet);
    boolean whole = cellsOutsideRows(typed) == cellsOutsideRows(base);
    for (int row : typed.people()) {
      int baseRow = baseRows.getOrDefault(typed.id(row), -1);
      int newRow = newRows.getOrDefault(typed.id(row), -1);
      for (int column = 0; column < typed.cells.row(row).size(); column++) {
        String header = typed.cells.get(typed.headerRow, column);
        String now = typed.cells.get(row, column);
        String was = baseRow < 0 ? "" : base.cells.get(baseRow, base.header.indexOf(header));
        int target = sheet.header.indexOf(header);
        if (typed.same(now, was)) {
          continue;
        } else if (newRow < 0
            || target < 0
            || (target != book.gradeColumn && target != book.commentColumn)) {
          whole &= newRow >= 0 && now.equals(sheet.cells.get(newRow, target));
          continue;
        }
        whole &= sheet.cells.canHold(now);
        typedCells.add(new Typed(newRow, target, was, now));
      }
    }
    return whole;
  }

  private void keep(int row, int column, String typed) {
    String own = sheet.cells.get(row, column);
    if (column == book.gradeColumn) {
      sheet.cells.set(row, column, typed);
      if (!sheet.same(typed, own)) {
        lists.add(
            "Kept as you typed them into gradebook.csv (delete that file to start afresh)",
            book.who(row) + (own.isEmpty() ? "" : ", in place of " + own));
      }
      return;
    }
    Matcher line = Gradebook.FEEDBACK_LINE.matcher(own);
    sheet.cells.set(
        row,
        column,
        line.find()
            ? Gradebook.FEEDBACK_LINE
                .matcher(typed)
                .replaceFirst(Matcher.quoteReplacement(line.group()))
            : typed);
  }

  private static GradeSheet read(Path file) {
    byte[] bytes = Bytes.of(file).first(Gradebook.MAX_BYTES);
    return Gradebook.read(bytes, OutputFolder.GRADEBOOK, Encoding.DETECT);
  }

  /** An id that several rows have names none of them. */
  private static Map<String, Integer> rowsById(GradeSheet sheet) {
    return sheet.people().stream().collect(toMap(sheet::id, Function.identity(), (a, b) -> -1));
  }

  /** How many cells are filled in outside people's rows, where the teacher may have left a note. */
  private static long cellsOutsideRows(GradeSheet sheet) {
    return IntStream.range(0, sheet.cells.size())
        .filter(row -> row <= sheet.headerRow || sheet.id(row).isEmpty())
        .mapToLong(row -> sheet.cells.row(row).stream().filter(cell -> !cell.isEmpty()).count())
        .sum();
  }
}
