package grundy.classroom;

import grundy.classroom.assignment.Points;
import grundy.classroom.lists.Names;
import grundy.classroom.lists.Spreadsheet;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where things are in Moodle's grading worksheet or Canvas's gradebook export. Moodle translates
 * its headers, so in another language a column is known by its place. A missing column is -1.
 */
final class GradeSheet {

  private static final Pattern PARTICIPANT = Pattern.compile("\\D+(\\d+)");
  private static final Pattern CANVAS_ASSIGNMENT = Pattern.compile("(?s)(.*) \\(\\d+\\)");
  private static final Pattern NUMBER =
      Pattern.compile("-?\\d{1,9}([.,]\\d{1,20})?([eE][-+]?\\d\\d?)?");
  private static final Pattern THOUSANDS =
      Pattern.compile("[1-9]\\d{0,2}([.,'’\\h])\\d{3}(?:\\1\\d{3})?(?:(?!\\1)[.,]\\d+)?");
  private static final Pattern NO =
      Pattern.compile(
          "(?iu)no|nein|non|não|nee|nej|nei|ei|nie|ne|nem|nu|hayır|нет|ні|не|όχι|否|いいえ|아니오|아니요"
              + "|לא|لا|tidak|không");

  final Spreadsheet cells;
  final String shownName;
  final int headerRow;
  final List<String> header;
  final boolean canvas;
  final int idColumn;
  private final boolean english;
  private final int nameColumn;
  private final int firstNameColumn;
  private final int lastNameColumn;
  private final int lockColumn;

  /** Throws an {@link UnusableInputException} if the file is no gradebook. */
  GradeSheet(Spreadsheet cells, String shownName) {
    this.cells = cells;
    this.shownName = shownName;
    headerRow =
        cells
            .findHeader(row -> row.stream().anyMatch(cell -> cell.matches("(?i)id|identifier")))
            .or(() -> cells.findHeader(row -> row.stream().filter(c -> !c.isEmpty()).count() > 2))
            .orElse(0);
    header = cells.row(headerRow);
    // In German, Moodle's Identifier is called ID too.
    int id = column("Identifier") >= 0 ? column("Identifier") : column("ID");
    canvas =
        id == column("ID")
            && id >= 0
            && (values(id).anyMatch(cell -> cell.matches("\\d+"))
                || header.stream().anyMatch(CANVAS_ASSIGNMENT.asMatchPredicate()));
    english = canvas || column("Identifier|Grade") >= 0;
    idColumn = id >= 0 ? id : participantColumn();
    int named = column("(full |student )?name|student");
    nameColumn = named >= 0 || english ? named : idColumn + 1;
    firstNameColumn = column("(first|given) ?name");
    lastNameColumn = column("(last|family) ?name|surname|name");
    lockColumn = column("Grade can be changed");
  }

  private int participantColumn() {
    return columns()
        .filter(
            at ->
                values(at).findAny().isPresent()
                    && values(at).allMatch(PARTICIPANT.asMatchPredicate()))
        .findFirst()
        .orElseThrow(
            () ->
                refusal(
                    "has no column of ids, or no row of headers; give Moodle's grading worksheet or Canvas's gradebook export, as CSV"));
  }

  IntStream columns() {
    return IntStream.range(0, header.size());
  }

  /** The first whose header matches, in any case. */
  int column(String form) {
    return columns().filter(at -> header.get(at).matches("(?iu)" + form)).findFirst().orElse(-1);
  }

  /** Canvas's number after a title may be left out. */
  List<Integer> columnsNamed(String name) {
    String form = "(?iu)" + Pattern.quote(name.strip()) + (canvas ? "( \\(\\d+\\))?" : "");
    return columns().filter(at -> header.get(at).matches(form)).boxed().toList();
  }

  /** The headers of Canvas's assignments; in Moodle, none. */
  List<String> assignments() {
    return header.stream()
        .filter(name -> canvas && CANVAS_ASSIGNMENT.matcher(name).matches())
        .toList();
  }

  private Stream<String> values(int column) {
    return cells.below(headerRow, column);
  }

  /** The rows that are about a person. Canvas's test student is none. */
  List<Integer> people() {
    return IntStream.range(headerRow + 1, cells.size())
        .filter(row -> !id(row).isEmpty() && !(canvas && Names.isTestStudent(name(row))))
        .boxed()
        .toList();
  }

  String id(int row) {
    return cells.id(row, idColumn);
  }

  /** The number in Moodle's download, which is new for each assignment; in Canvas, empty. */
  String participant(int row) {
    return canvas ? "" : id(row).replaceFirst("^\\D+", "");
  }

  /** Empty where the file has no names, as under blind marking. */
  String name(int row) {
    return firstNameColumn < 0
        ? cells.get(row, nameColumn)
        : (cells.get(row, firstNameColumn) + " " + cells.get(row, lastNameColumn)).strip();
  }

  /** The columns that may say who someone is from one assignment to the next. */
  List<Integer> lastingColumns(int grade) {
    return columns()
        .filter(
            at ->
                header.get(at).matches("(?i)(sis .*|integration|student) ?id|id number|user ?name")
                    || (!canvas && at == column("ID"))
                    || (!english && at > nameColumn && at < grade)
                    || (at != grade && values(at).anyMatch(Names::isEmail)))
        .boxed()
        .toList();
  }

  /** The columns that may name a person's team. */
  List<Integer> teamColumns(int grade) {
    return columns()
        .filter(at -> english ? at == column("Group|Team") : at > nameColumn && at < grade)
        .boxed()
        .toList();
  }

  int commentColumn(int grade) {
    int usual = column("Feedback comments");
    return usual >= 0 || canvas
        ? usual
        : columns()
            .filter(at -> at != grade && header.get(at).matches("(?i).*(feedback|[ck]omm?ent).*"))
            .max()
            .orElse(-1);
  }

  /** Canvas has a row of maxima, and Moodle a column, which follows the grade's. */
  String maximum(int grade) {
    int column = canvas ? grade : english ? column("Maximum Grade") : grade + 1;
    List<Integer> rows =
        canvas
            ? IntStream.range(headerRow + 1, people().stream().findFirst().orElse(cells.size()))
                .boxed()
                .toList()
            : people();
    for (int row : rows) {
      String cell = cells.get(row, column);
      if (!readings(cell).isEmpty()) {
        return cell;
      } else if (!cell.isEmpty()
          && (canvas ? name(row).equalsIgnoreCase("Points Possible") : english)) {
        throw refusal(
            "has "
                + Words.abridge(cell, 40)
                + " for the maximum of "
                + header.get(grade)
                + "; write a plain number there");
      }
    }
    return "";
  }

  /** A scale stands where the maximum would, with a line for each of its words. */
  boolean hasScale(int grade) {
    int next = grade + 1;
    return !canvas
        && !english
        && next < header.size()
        && next != commentColumn(grade)
        && (header.get(next).matches("(?iu).*(s[ck]h?a+l|échelle|barème).*")
            || values(next).anyMatch(cell -> cell.lines().count() > 1));
  }

  boolean isLocked(int row, int grade) {
    return NO.matcher(cells.get(row, english ? lockColumn : grade + 2)).matches();
  }

  /** What the cell may mean: nothing if it is no number, and two things if it is like 1,500. */
  List<BigDecimal> readings(String cell) {
    Matcher grouped = THOUSANDS.matcher(cell);
    boolean thousands = grouped.matches();
    boolean decimal = NUMBER.matcher(cell).matches();
    if (thousands && decimal && english && !cells.usesSemicolons()) {
      thousands = cell.contains(",");
      decimal = !thousands;
    }
    return Stream.concat(
            decimal ? Stream.of(cell) : Stream.empty(),
            thousands ? Stream.of(cell.replace(grouped.group(1), "")) : Stream.empty())
        .map(text -> Points.plain(new BigDecimal(text.replace(',', '.'))))
        .toList();
  }

  /** Whether two cells say the same, though a spreadsheet may have saved 7.50 as 7,5. */
  boolean same(String one, String other) {
    return one.equals(other) || readings(one).stream().anyMatch(readings(other)::contains);
  }

  UnusableInputException refusal(String causeAndCure) {
    return new UnusableInputException(shownName + " " + causeAndCure);
  }
}
