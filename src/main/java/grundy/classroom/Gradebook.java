package grundy.classroom;

import static java.util.stream.Collectors.joining;

import grundy.classroom.BatchSettings.Task;
import grundy.classroom.roster.Student;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The teacher's own Moodle grading worksheet or Canvas export, to be filled in once. */
public final class Gradebook {
  public static final int MAX_BYTES = 16 << 20;

  private static final int MAX_LISTED = 200;
  private static final String FEEDBACK = "Grundy: ";
  private static final Pattern PARTICIPANT = Pattern.compile("\\D+(\\d+)");
  private static final Pattern CANVAS_ASSIGNMENT = Pattern.compile("(?s)(.*) \\(\\d+\\)");
  private static final Pattern NUMBER =
      Pattern.compile("\\d{1,9}([.,]\\d{1,20})?([eE][-+]?\\d\\d?)?");

  /** The file, and what the teacher should know about it, as sentences. */
  record Filled(Bytes content, List<String> remarks) {}

  private final Spreadsheet sheet;
  private final String shownName;
  private final List<String> header;
  private final boolean canvas;
  private final int idColumn;
  private final int gradeColumn;

  /**
   * Reads the file and finds its columns, so that a wrong one is refused before any grading.
   *
   * @param column the value of --grade-column
   * @param title the assignment's, which chooses among Canvas's columns
   * @throws UnusableInputException naming the cause and the cure
   */
  public Gradebook(
      byte[] bytes, String shownName, @Nullable String column, String title, Encoding encoding) {
    this.shownName = shownName;
    if (bytes.length > MAX_BYTES) {
      throw refusal("is over 16 MiB, the limit; export it again with fewer columns");
    }
    sheet = new Spreadsheet(bytes, shownName, encoding);
    header = sheet.row(0);
    // In German, Moodle's Identifier is called ID too.
    canvas = cells(columnOf("ID")).anyMatch(id -> id.matches("\\d+"));
    idColumn = canvas ? columnOf("ID") : moodleIdColumn();
    gradeColumn = gradeColumn(column, title);
  }

  private int moodleIdColumn() {
    if (columnOf("Identifier") >= 0) {
      return columnOf("Identifier");
    }
    return IntStream.range(0, header.size())
        .filter(
            at ->
                cells(at).findAny().isPresent()
                    && cells(at).allMatch(PARTICIPANT.asMatchPredicate()))
        .findFirst()
        .orElseThrow(
            () ->
                refusal(
                    "has no column of ids, or no headers in its first row; give Moodle's grading worksheet or Canvas's gradebook export, as CSV"));
  }

  private int gradeColumn(@Nullable String named, String title) {
    List<Integer> found = columns(named != null ? named : canvas ? title : "Grade");
    List<String> offered =
        header.stream()
            .filter(name -> !canvas || CANVAS_ASSIGNMENT.matcher(name).matches())
            .toList();
    if (found.isEmpty() && named == null && canvas && offered.size() == 1) {
      return header.indexOf(offered.get(0));
    } else if (found.size() != 1 || found.get(0) == idColumn) {
      throw refusal(
          (named == null
                  ? "does not say which column takes the marks"
                  : "has no one column " + named + " for marks")
              + "; give --grade-column one of: "
              + Words.abridge(String.join(", ", offered.isEmpty() ? header : offered), 1_000));
    } else if (!canvas && columnOf("Scale") >= 0) {
      throw refusal("grades on a scale of words; give the assignment points in Moodle");
    }
    return found.get(0);
  }

  /** Canvas's number after a title may be left out. */
  private List<Integer> columns(String name) {
    Pattern form =
        Pattern.compile("(?iu)" + Pattern.quote(name.strip()) + (canvas ? "( \\(\\d+\\))?" : ""));
    return IntStream.range(0, header.size())
        .filter(at -> form.matcher(header.get(at)).matches())
        .boxed()
        .toList();
  }

  private int columnOf(String name) {
    return columns(name).stream().findFirst().orElse(-1);
  }

  private Stream<String> cells(int column) {
    return IntStream.range(1, sheet.size())
        .mapToObj(row -> sheet.get(row, column))
        .filter(cell -> !cell.isEmpty());
  }

  Filled fill(BatchSettings settings, List<MarkRow> people) {
    Map<String, List<MarkRow>> byId =
        people.stream().collect(Collectors.groupingBy(row -> row.student().id()));
    Set<MarkRow> unmatched = new LinkedHashSet<>(people);
    Map<String, List<String>> lists = new LinkedHashMap<>();
    BigDecimal maxTotal = settings.assignment().maxTotal();
    BigDecimal most =
        number(maximum())
            .filter(each -> each.signum() > 0 && maxTotal.signum() > 0)
            .orElse(maxTotal);
    boolean comma = maximum().contains(",") || (sheet.usesSemicolons() && !maximum().contains("."));
    int filled = 0;
    for (int row = 1; row < sheet.size(); row++) {
      String id = sheet.get(row, idColumn).replaceFirst("^\\D+", "");
      if (id.isEmpty()) {
        continue;
      }
      List<MarkRow> found = byId.getOrDefault(id, List.of());
      MarkRow person =
          found.size() == 1 && !isSomeoneElse(row, found.get(0).student()) ? found.get(0) : null;
      BigDecimal total = person == null ? null : person.total();
      String remark = null;
      unmatched.remove(person);
      if (person == null && !found.isEmpty()) {
        remark =
            "Left as they were, since in the download their id is another name's, or several people's";
      } else if (person == null || person.marks().stream().allMatch(Mark::isMissing)) {
        remark = "In the gradebook with no program to their name, and left as they were";
      } else if (total == null) {
        remark = "Without a mark, and left as they were in the gradebook";
      } else if (sheet.get(row, gradeColumn).equalsIgnoreCase("EX")) {
        remark = "Excused in the gradebook, and left so";
      } else {
        BigDecimal grade =
            most.compareTo(maxTotal) == 0
                ? total
                : Assignment.plain(
                    total.multiply(most).divide(maxTotal, 2, RoundingMode.HALF_UP).min(most));
        if (number(sheet.get(row, gradeColumn))
            .filter(old -> old.compareTo(grade) != 0)
            .isPresent()) {
          remark = "Had another grade in the gradebook, which was replaced";
        }
        sheet.set(row, gradeColumn, grade.toPlainString().replace('.', comma ? ',' : '.'));
        addFeedback(row, settings, person);
        filled++;
      }
      if (remark != null) {
        int named = columnOf(canvas ? "Student" : "Full name");
        String name = sheet.get(row, named >= 0 ? named : canvas ? 0 : idColumn + 1);
        lists
            .computeIfAbsent(remark, unused -> new ArrayList<>())
            .add(new Student(name, id, false).withId());
      }
    }
    if (!unmatched.isEmpty()) {
      lists.put(
          "Graded, but matched to no row of the gradebook",
          unmatched.stream().map(row -> row.student().withId()).toList());
    }
    List<String> remarks = new ArrayList<>();
    remarks.add(
        "gradebook.csv has "
            + Words.count(filled, "mark")
            + " filled in under "
            + header.get(gradeColumn)
            + (most.compareTo(maxTotal) == 0
                ? "."
                : ", scaled from "
                    + Mark.text(maxTotal)
                    + " points to its maximum of "
                    + Mark.text(most)
                    + "."));
    lists.forEach((what, names) -> remarks.add(what + ": " + list(names)));
    return new Filled(sheet.content(), remarks);
  }

  private static String list(List<String> names) {
    int more = names.size() - MAX_LISTED;
    return names.stream().limit(MAX_LISTED).collect(joining("; "))
        + (more > 0 ? "; and " + Words.number(more) + " more." : ".");
  }

  /** Canvas has a row of maxima, and Moodle a column, which follows the grade's. */
  private String maximum() {
    int column = canvas ? gradeColumn : columnOf("Maximum Grade");
    return IntStream.range(1, sheet.size())
        .filter(row -> sheet.get(row, idColumn).isEmpty() == canvas)
        .mapToObj(row -> sheet.get(row, column < 0 ? gradeColumn + 1 : column))
        .filter(NUMBER.asMatchPredicate())
        .findFirst()
        .orElse("");
  }

  private static Optional<BigDecimal> number(String cell) {
    return Optional.of(cell)
        .filter(NUMBER.asMatchPredicate())
        .map(text -> Assignment.plain(new BigDecimal(text.replace(',', '.'))));
  }

  /** A Moodle team's number can be some participant's too, which only the names show. */
  private boolean isSomeoneElse(int row, Student student) {
    Set<String> name = words(student.name());
    Set<String> inRow = words(String.join(" ", sheet.row(row)));
    if (canvas || inRow.containsAll(name)) {
      return false;
    }
    Set<String> fullName = words(sheet.get(row, columnOf("Full name")));
    return (!fullName.isEmpty() && Collections.disjoint(name, fullName))
        || IntStream.range(1, sheet.size())
            .anyMatch(other -> sheet.row(other).contains(student.name()));
  }

  private static Set<String> words(String text) {
    String plain = Normalizer.normalize(text, Normalizer.Form.NFKD).replaceAll("[\\p{M}'’]", "");
    return Pattern.compile("[^\\p{L}\\d]+")
        .splitAsStream(plain.toLowerCase(Locale.ROOT))
        .filter(word -> !word.isEmpty())
        .collect(Collectors.toSet());
  }

  /** The teacher's own comment stays, and an earlier line of Grundy's is replaced. */
  private void addFeedback(int row, BatchSettings settings, MarkRow person) {
    int column =
        IntStream.range(0, canvas ? 0 : header.size())
            .filter(
                at -> at != gradeColumn && header.get(at).matches("(?i).*(feedback|[ck]omm?ent).*"))
            .max()
            .orElse(-1);
    if (column < 0) {
      return;
    }
    StringJoiner line = new StringJoiner("; ", FEEDBACK, ".");
    for (int at = 0; at < person.marks().size(); at++) {
      Mark mark = person.marks().get(at);
      Task task = settings.tasks().get(at);
      line.add(
          "%s %s of %s (%s)"
              .formatted(
                  task.name(),
                  Mark.text(mark.points()),
                  Mark.text(task.entry().points()),
                  mark.badge().title()));
    }
    String own = sheet.get(row, column).replaceFirst(FEEDBACK + ".*\\)\\.", "").strip();
    sheet.set(row, column, (own + " " + ResultsCsv.text(line.toString())).strip());
  }

  private UnusableInputException refusal(String causeAndCure) {
    return new UnusableInputException(shownName + " " + causeAndCure);
  }
}
