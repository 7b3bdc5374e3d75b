package grundy.classroom;

import static java.util.stream.Collectors.joining;

import grundy.classroom.BatchSettings.Task;
import grundy.classroom.RowOwners.Owner;
import grundy.classroom.RowOwners.Sure;
import grundy.classroom.RowOwners.Unknown;
import grundy.classroom.assignment.Assignment;
import grundy.classroom.assignment.Points;
import grundy.classroom.lists.Spreadsheet;
import grundy.classroom.roster.Student;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The teacher's own Moodle grading worksheet or Canvas export, to be filled in once. A file that
 * cannot be used is refused as it is read, before any grading, by an {@link
 * UnusableInputException}.
 */
public final class Gradebook {
  public static final int MAX_BYTES = 16 << 20;

  private static final Pattern TITLE_WORD = Pattern.compile("\\p{L}+|\\d+");
  private static final String FEEDBACK = "Grundy: ";
  private static final String PART = "[^;()\\n]+? [\\d.]+ of [\\d.]+ \\([^()\\n]*\\)";

  /** Grundy's line in a comment, and nothing that the teacher wrote before or after it. */
  static final Pattern FEEDBACK_LINE =
      Pattern.compile(FEEDBACK + "(?>" + PART + ")(?:; (?>" + PART + "))*\\.");

  /** The teacher has to say which column takes the marks. */
  public static final class ColumnNeeded extends UnusableInputException {
    private static final long serialVersionUID = 1;

    private final String[] offered;

    private ColumnNeeded(String reason, String control, List<String> offered) {
      super(
          reason
              + "; give "
              + control
              + " one of: "
              + Words.abridge(String.join(", ", offered), 1_000));

      this.offered = offered.toArray(String[]::new);
    }

    public List<String> offered() {
      return List.of(offered);
    }
  }

  final GradeSheet sheet;
  final int gradeColumn;
  final int commentColumn;
  private final boolean hosted;
  private final BigDecimal maxTotal;
  private final BigDecimal most;

  /** For the people of a download. {@code column} is the value of --grade-column. */
  public static Gradebook forDownload(
      byte[] bytes,
      String shownName,
      @Nullable String column,
      BatchSettings settings,
      Encoding encoding) {
    if (settings.tasks().stream().anyMatch(Task::lowerScoreIsBetter)) {
      throw new UnusableInputException(
          "a lower score is better in this problem, so its score cannot fill a gradebook; leave out --gradebook");
    }
    // A single problem has no assignment's title that a column could contradict.
    GradeSheet sheet = read(bytes, shownName, encoding);
    String title = settings.single() ? "" : settings.assignment().title();
    return new Gradebook(
        sheet, column != null ? column : onlyColumn(sheet, title), settings.assignment(), false);
  }

  /** For the people of a server. No error names a flag. */
  public static Gradebook forHostedClass(
      byte[] bytes, @Nullable String column, Assignment assignment, Encoding encoding) {
    GradeSheet sheet = read(bytes, "The gradebook", encoding);
    return new Gradebook(
        sheet, column != null ? column : onlyColumn(sheet, assignment.title()), assignment, true);
  }

  static GradeSheet read(byte[] bytes, String shownName, Encoding encoding) {
    return new GradeSheet(new Spreadsheet(bytes, shownName, encoding), shownName);
  }

  /** Canvas's one assignment, if it has no grade yet and one title starts with the other. */
  private static @Nullable String onlyColumn(GradeSheet sheet, String title) {
    if (sheet.assignments().size() != 1) {
      return null;
    }
    String header = sheet.assignments().get(0);
    int column = sheet.header.indexOf(header);
    List<String> own = titleWords(title);
    List<String> its = titleWords(header.substring(0, header.lastIndexOf('(')));
    int shared = Math.min(own.size(), its.size());
    boolean empty =
        sheet.people().stream()
            .allMatch(row -> sheet.readings(sheet.cells.get(row, column)).isEmpty());
    return empty && own.subList(0, shared).equals(its.subList(0, shared)) ? header : null;
  }

  private static List<String> titleWords(String title) {
    return TITLE_WORD
        .matcher(title.toLowerCase(Locale.ROOT))
        .results()
        .map(MatchResult::group)
        .toList();
  }

  Gradebook(GradeSheet sheet, @Nullable String column, Assignment assignment, boolean hosted) {
    this.sheet = sheet;
    this.hosted = hosted;
    gradeColumn = findGradeColumn(column, assignment.title());
    commentColumn = sheet.commentColumn(gradeColumn);
    maxTotal = assignment.maxTotal();
    String maximum = sheet.maximum(gradeColumn);
    List<BigDecimal> readings = sheet.readings(maximum);
    if (readings.size() > 1 && !readings.contains(maxTotal)) {
      throw sheet.refusal(
          "has a maximum of %s, which may be %s or %s; write it as one of those"
              .formatted(maximum, Points.text(readings.get(0)), Points.text(readings.get(1))));
    }
    boolean scales = readings.size() == 1 && readings.get(0).signum() > 0 && maxTotal.signum() > 0;
    most = scales ? readings.get(0) : maxTotal;
  }

  private int findGradeColumn(@Nullable String named, String title) {
    List<Integer> found =
        sheet.columnsNamed(named != null ? named : sheet.canvas ? title : "Grade");
    if (found.size() != 1 || found.get(0) == sheet.idColumn) {
      String reason =
          named != null
              ? " has no one column " + named + " for marks"
              : sheet.canvas
                  ? " has no one column with the title " + title
                  : " does not say which column takes the marks";
      throw new ColumnNeeded(
          sheet.shownName + reason,
          hosted ? "“Gradebook’s column”" : "--grade-column",
          sheet.assignments().isEmpty() ? sheet.header : sheet.assignments());
    } else if (!sheet.canvas && sheet.column("Scale") >= 0) {
      throw sheet.refusal("grades on a scale of words; give the assignment points in Moodle");
    }
    return found.get(0);
  }

  /** Returns what the teacher should know, as sentences. */
  List<String> fill(List<MarkRow> people) {
    RowOwners owners = new RowOwners(sheet, gradeColumn, people, hosted);
    Set<MarkRow> unmatched = new LinkedHashSet<>(people);
    NameLists lists = new NameLists();
    boolean scale = sheet.hasScale(gradeColumn);
    int filled = 0;
    for (int row : sheet.people()) {
      Owner owner = owners.of(row);
      MarkRow person = owner instanceof Sure sure ? sure.person() : null;
      unmatched.remove(person);
      BigDecimal total = person == null ? null : person.total();
      Optional<String> closed = whyClosed(row, scale);
      if (owner == Unknown.IN_DOUBT) {
        lists.add(
            "Left as they were, since their id, team or name is another person's, or several people's",
            who(row));
      } else if (person == null
          || person.marks().stream()
              .allMatch(
                  mark -> mark.isMissing() && mark.adjustment().correction().points() == null)) {
        lists.add(
            "In the gradebook with no program to their name, and left as they were", who(row));
      } else if (total == null) {
        lists.add(
            "Without a mark, and left as they were in the gradebook",
            who(row) + unmarkedProblems(person));
      } else if (closed.isPresent()) {
        lists.add(closed.get(), who(row));
      } else {
        String grade = scaled(total).toPlainString();
        String old = sheet.cells.get(row, gradeColumn);
        if (!sheet.readings(old).isEmpty() && !sheet.same(old, grade)) {
          lists.add("Had another grade in the gradebook, which was replaced", who(row));
        }
        if (owner instanceof Sure sure && sure.byNameAlone()) {
          lists.add(
              "Matched by name alone, for want of an e-mail address or id in common", who(row));
        }
        // Only a point is understood in every language.
        sheet.cells.set(row, gradeColumn, grade);
        addFeedback(row, person);
        filled++;
      }
    }
    unmatched.forEach(
        row -> lists.add("Graded, but matched to no row of the gradebook", row.student().withId()));
    return lists.after(summary(filled));
  }

  String who(int row) {
    String id = sheet.id(row).replaceFirst("^\\D+[\\h/]\\D*(?=\\d+$)", "");
    return new Student(sheet.name(row).isEmpty() ? sheet.id(row) : sheet.name(row), id, false)
        .withId();
  }

  private String summary(int filled) {
    return "gradebook.csv has "
        + Words.count(filled, "mark")
        + " filled in under "
        + sheet.header.get(gradeColumn)
        + (most.compareTo(maxTotal) == 0
            ? "."
            : ", scaled from %s points to its maximum of %s."
                .formatted(Points.text(maxTotal), Points.text(most)))
        + (sheet.headerRow == 0 ? "" : " Delete the rows above its header before you upload it.");
  }

  private static String unmarkedProblems(MarkRow person) {
    return person.single()
        ? ""
        : person.marks().stream()
            .filter(mark -> mark.points() == null)
            .map(Mark::problem)
            .collect(joining(", ", ", for ", ""));
  }

  /** The heading under which a row is listed if its site would take no points for it. */
  private Optional<String> whyClosed(int row, boolean scale) {
    String old = sheet.cells.get(row, gradeColumn);
    if (scale) {
      return Optional.of("Graded on a scale of words in the gradebook, and left as they were");
    } else if (sheet.isLocked(row, gradeColumn)) {
      return Optional.of("Locked in the gradebook, and left as they were");
    } else if (old.matches("(?i)EX|excused")) {
      return Optional.of("Excused in the gradebook, and left so");
    } else if (!old.matches("[-–]?") && sheet.readings(old).isEmpty()) {
      return Optional.of("Have N/A or other words in place of a grade, and were left so");
    }
    return Optional.empty();
  }

  private BigDecimal scaled(BigDecimal total) {
    return most.compareTo(maxTotal) == 0
        ? total
        : Points.plain(total.multiply(most).divide(maxTotal, 2, RoundingMode.HALF_UP).min(most));
  }

  /** The teacher's own comment stays, and an earlier line of Grundy's is replaced. */
  private void addFeedback(int row, MarkRow person) {
    if (commentColumn < 0) {
      return;
    }
    StringJoiner parts = new StringJoiner("; ", FEEDBACK, ".");
    for (Mark mark : person.marks()) {
      String points = Points.outOf(mark.points(), mark.most());
      // The line is known again by its brackets, so the words within them hold no others.
      String more =
          mark.explanation()
              .replace('(', '[')
              .replace(')', ']')
              .replace("−", "-")
              .replace("’", "'")
              .replaceAll("\\s+", " ");
      parts.add(
          mark.problem()
              + " "
              + points
              + " ("
              + mark.badge().title()
              + (more.isEmpty() ? "" : ". " + more)
              + ")");
    }
    String line = ResultsCsv.text(parts.toString());
    String old = sheet.cells.get(row, commentColumn);
    Matcher earlier = FEEDBACK_LINE.matcher(old);
    sheet.cells.set(
        row,
        commentColumn,
        earlier.find()
            ? earlier.replaceFirst(Matcher.quoteReplacement(line))
            : (old + " " + line).strip());
  }
}
