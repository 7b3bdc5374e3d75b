package grundy.classroom;

import grundy.classroom.BatchSettings.Task;
import grundy.classroom.assignment.Adjustment;
import grundy.classroom.lists.Names;
import grundy.classroom.lists.Spreadsheet;
import grundy.classroom.roster.Student;
import grundy.io.Encoding;
import grundy.io.Json;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.store.history.Correction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The teacher's points and comments for a batch, from a CSV file. They are kept with the marks, and
 * hold until another file replaces them.
 */
public final class Overrides {
  private static final String KEPT = "overrides.json";

  /** {@code place} names its file and row. */
  private record Row(
      String place, String name, String id, String problem, String points, String comment) {}

  private record Stored(List<Row> rows) {}

  private final List<Row> rows;
  private final boolean earlier;

  private Overrides(List<Row> rows, boolean earlier) {
    this.rows = rows;
    this.earlier = earlier;
  }

  public static Overrides read(byte[] bytes, String shownName, Encoding encoding) {
    Spreadsheet sheet = new Spreadsheet(bytes, shownName, encoding);
    int top =
        sheet
            .findHeader(row -> hasCell(row, "name|id") && hasCell(row, "points|comment"))
            .orElseThrow(
                () ->
                    new UnusableInputException(
                        shownName
                            + " has no row of headers; give it the columns name or id, problem, points and comment"));
    List<String> header =
        sheet.row(top).stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
    List<String> unknown =
        header.stream().filter(name -> !name.matches("|name|id|problem|points|comment")).toList();
    if (!unknown.isEmpty() && !header.containsAll(List.of("points", "comment"))) {
      throw new UnusableInputException(
          shownName
              + " has the column "
              + Words.abridge(unknown.get(0), 40)
              + ", and lacks points or comment; rename it, or add the missing one");
    }
    List<Row> rows = new ArrayList<>();
    for (int at = top + 1; at < sheet.size(); at++) {
      String place = shownName + ", row " + (at + 1);
      Row row =
          new Row(
              place,
              sheet.get(at, header.indexOf("name")),
              sheet.id(at, header.indexOf("id")),
              sheet.get(at, header.indexOf("problem")),
              sheet.get(at, header.indexOf("points")),
              sheet.get(at, header.indexOf("comment")));
      if (sheet.row(at).stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
        throw new UnusableInputException(
            place + " has more cells than the header; put quotes around a text with a comma");
      } else if (!sheet.row(at).stream().allMatch(String::isEmpty)) {
        rows.add(row);
      }
    }
    return new Overrides(rows, false);
  }

  private static boolean hasCell(List<String> row, String form) {
    return row.stream().anyMatch(cell -> cell.matches("(?i)" + form));
  }

  public static Overrides none() {
    return new Overrides(List.of(), false);
  }

  /** Those that the last run in the folder had. */
  public static Overrides keptIn(OutputFolder folder) throws IOException {
    Path file = folder.state(KEPT);
    return Files.exists(file)
        ? new Overrides(Json.read(Files.readString(file), Stored.class).rows(), true)
        : none();
  }

  /** For each student, one for each task. They are kept in the folder if all the rows are good. */
  List<List<Correction>> apply(List<Student> students, List<Task> tasks, OutputFolder folder)
      throws IOException {
    List<List<Correction>> all = new ArrayList<>();
    students.forEach(
        student -> all.add(new ArrayList<>(Collections.nCopies(tasks.size(), Correction.NONE))));
    Map<String, List<Integer>> people = rows.isEmpty() ? Map.of() : index(students);
    for (Row row : rows) {
      try {
        int task = taskOf(row, tasks);
        Correction given =
            Adjustment.correction(row.points, row.comment, tasks.get(task).entry().points());
        if (!all.get(personOf(row, people, students)).set(task, given).isEmpty()) {
          throw new UnusableInputException(
              "an earlier row is for the same person and problem; keep one");
        }
      } catch (UnusableInputException e) {
        throw new UnusableInputException(
            row.place
                + (earlier ? " (kept from an earlier run; give --overrides again)" : "")
                + ": "
                + e.getMessage(),
            e);
      }
    }
    OutputFolder.write(folder.state(KEPT), out -> Json.write(new Stored(rows), out));
    return all;
  }

  /** What the teacher should know, as sentences. */
  List<String> remarks() {
    return earlier && !rows.isEmpty()
        ? List.of(
            "Kept from an earlier run: "
                + Words.count(rows.size(), "override")
                + ". A file with only the header removes them.")
        : List.of();
  }

  private static int taskOf(Row row, List<Task> tasks) {
    List<Integer> named =
        IntStream.range(0, tasks.size())
            .filter(
                at -> {
                  Problem problem = tasks.get(at).problem();
                  return row.problem.isEmpty()
                      || Stream.of(
                              problem.id(),
                              problem.name(),
                              problem.title(),
                              tasks.get(at).entry().problem())
                          .anyMatch(name -> Names.words(name).equals(Names.words(row.problem)));
                })
            .boxed()
            .toList();
    if (named.size() != 1) {
      throw new UnusableInputException(
          "the problem must be one of "
              + tasks.stream()
                  .map(task -> task.problem().name())
                  .collect(Collectors.joining(", ")));
    }
    return named.get(0);
  }

  private static Map<String, List<Integer>> index(List<Student> students) {
    Map<String, List<Integer>> people = new HashMap<>();
    for (int at = 0; at < students.size(); at++) {
      Student student = students.get(at);
      // A file may be named for its author's id.
      for (String key :
          List.of(
              nameKey(student.name()),
              idKey(student.id().isEmpty() ? student.name() : student.id()))) {
        people.computeIfAbsent(key, unused -> new ArrayList<>()).add(at);
      }
    }
    return people;
  }

  private static String nameKey(String name) {
    return "name " + new TreeSet<>(Names.words(name));
  }

  private static String idKey(String id) {
    return "id " + Names.plainId(id);
  }

  private static int personOf(Row row, Map<String, List<Integer>> people, List<Student> students) {
    List<Integer> named =
        people.getOrDefault(row.name.isEmpty() ? "" : nameKey(row.name), List.of());
    List<Integer> found = row.id.isEmpty() ? named : people.getOrDefault(idKey(row.id), List.of());
    String who = "'" + Words.abridge((row.name + " " + row.id).strip(), 100) + "'";
    if (found.isEmpty()) {
      throw new UnusableInputException(
          who + " is nobody's name or id; write it as results.csv has it");
    } else if (found.size() > 1 || !(named.isEmpty() || named.containsAll(found))) {
      throw new UnusableInputException(
          Stream.concat(found.stream(), named.stream())
              .distinct()
              .map(at -> students.get(at).withId())
              .collect(Collectors.joining(" and ", who + " fits ", "; give the one person's id")));
    }
    return found.get(0);
  }
}
