package grundy.classroom.lists;

import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a class list has what. A column that it lacks is -1.
 *
 * @param header the row of headers
 * @param names the parts of a name, in order
 * @param otherIds further ids under which someone may be known
 * @param participant Moodle's number, which is new for each assignment
 * @param canvas whether this is Canvas's gradebook export
 */
record ListColumns(
    int header,
    List<Integer> names,
    int id,
    List<Integer> otherIds,
    int email,
    int participant,
    boolean canvas) {

  // Headers as Names.plain gives them, in English, German, French, Spanish, Portuguese, Italian
  // and Dutch. A bare "name" is the whole name, or the part that no other column has.
  private static final String FULL =
      "(full|students?) ?name|student|vollstandiger name|nom complet|nombre completo"
          + "|nome completo|volledige naam";
  private static final String BARE = "name|nom|nombre|nome|naam";
  private static final String FIRST = "(first|given|fore) ?names?|vorname|prenom|voornaam";
  private static final String LAST =
      "(last|family|sur|nach|familien) ?name|nom de famille|apellidos?( s)?|sobrenome|cognome"
          + "|achternaam";
  private static final String NAME_PART =
      "(?!user|login|benutzer|group|team|course|section).*(naa?m|nom\\b|apellido|letters|initial).*";
  private static final String ANY_NAME = String.join("|", FULL, BARE, FIRST, LAST);

  /** Of several, the one that a gradebook is matched by comes first. */
  private static final List<String> IDS =
      List.of(
          "id|identifier",
          "id ?(number|nummer)|numero (d identification|de id|de identificacao)"
              + "|codice identificativo",
          "(student|user|sis user) ?(id|number|no|nummer)|matrikel ?(nummer|nr)|matric(ule|ula|ola)",
          "sis login id|user ?name|login");

  /** In a first row that no header above fits, one of these shows that it is not a person. */
  private static final Pattern HEADER_WORD =
      Pattern.compile(
          "(?U)\\b(names?|namen|noms?|nombres?|nomes?|nomi|naam|namn|navn|nimi|nev|nume|nama|jmeno"
              + "|meno|imie|nazwisko|soyadı?|ho va ten|students?|studenten|studierende|schuler"
              + "|teilnehmer|etudiants?|eleves?|alumnos?|alunos?|estudiantes?|studenti?|studente"
              + "|participants?|class|klasse|liste?|имя|фамилия|фио|прізвище|ονομα\\w*|שם|الاسم)\\b"
              + "|姓名|氏名|名前|名字|学生|學生|이름|성명");

  /**
   * How an unknown header may differ from the names under it: one word, no capital, all capitals.
   */
  private static final List<String> ODD_FIRST_ROWS = List.of("\\S+", "\\P{Lu}+", "\\P{Ll}+");

  /** Moodle's word for a participant, in any language, and the number. */
  private static final Pattern PARTICIPANT =
      Pattern.compile("(\\D{6,}|\\D*[^\\p{ASCII}\\d]\\D*)\\d+");

  /** Throws an {@link UnusableInputException} where a column could be misread. */
  static ListColumns of(Spreadsheet sheet) {
    for (int row = 0; row < Math.min(Spreadsheet.HEADER_ROWS, sheet.size()); row++) {
      Table table = new Table(sheet, row);
      // A title may be one word, such as "Student", over the true headers.
      if (table.column(ANY_NAME) >= 0 && new Table(sheet, row + 1).column(ANY_NAME) < 0) {
        return table.byHeaders();
      } else if (table.isWorksheetInAnotherLanguage()) {
        return new ListColumns(row, List.of(1), -1, List.of(), table.email(), 0, false);
      }
    }
    return new Table(sheet, -1).withoutHeaders();
  }

  /** The sheet, if this row is its header. */
  private record Table(Spreadsheet sheet, int header) {
    ListColumns byHeaders() {
      int participant = participant();
      List<Integer> ids =
          IDS.stream()
              .flatMap(form -> columns(form).boxed())
              .filter(at -> at != participant)
              .toList();
      int email = email();
      boolean canvas =
          column("id") >= 0
              && (column("sis (user|login) id") >= 0
                  || (column("student") == 0 && column("section|.+ \\d+") >= 0));
      if (ids.isEmpty() && email < 0 && participant < 0) {
        refuseUnnamedIds();
      }
      int id = ids.isEmpty() ? -1 : ids.get(0);
      return new ListColumns(
          header, names(), id, ids.stream().skip(1).toList(), email, participant, canvas);
    }

    private List<Integer> names() {
      int first = column(FIRST) >= 0 ? column(FIRST) : column(BARE);
      int last = column(LAST) >= 0 ? column(LAST) : column(BARE);
      // "Student" may head a column of numbers, beside the names.
      int full =
          columns(FULL).filter(at -> cells(at).anyMatch(Names::hasLetter)).findFirst().orElse(-1);
      if (first >= 0
          && last >= 0
          && first != last
          && !holdsWhole(last, first)
          && !holdsWhole(first, last)) {
        return IntStream.of(first, column("tussenvoegsel"), last)
            .filter(at -> at >= 0)
            .boxed()
            .toList();
      }
      int only =
          IntStream.of(full, column(BARE), first, last, column(FULL))
              .filter(at -> at >= 0)
              .findFirst()
              .orElseThrow();
      int rest = columns(NAME_PART).filter(at -> at != only).findFirst().orElse(-1);
      if (rest >= 0
          && only != full
          && cells(only).filter(cell -> cell.contains(" ")).count() * 2 < cells(only).count()) {
        throw new UnusableInputException(
            "the column \"%s\" may hold a part of the names; head the parts first name and last name"
                .formatted(Words.abridge(sheet.get(header, rest), 40)));
      }
      return List.of(only);
    }

    private boolean holdsWhole(int whole, int part) {
      return whole == column(BARE)
          && IntStream.range(header + 1, sheet.size())
              .allMatch(row -> sheet.get(row, whole).contains(sheet.get(row, part)));
    }

    /** Without them, the people would be added, and then matched to no gradebook. */
    private void refuseUnnamedIds() {
      for (int at = 0; at < width(); at++) {
        List<String> cells = cells(at).toList();
        if (!cells.isEmpty()
            && cells.stream().allMatch(cell -> cell.matches("\\p{L}*\\d{4,}\\p{L}?"))
            && cells.stream().distinct().count() == cells.size()) {
          throw new UnusableInputException(
              "the column \"%s\" may hold ids; call it id if it does, and delete it if not"
                  .formatted(Words.abridge(sheet.get(header, at), 40)));
        }
      }
    }

    /** Moodle puts the name second. Where marking is blind, there is neither name nor address. */
    boolean isWorksheetInAnotherLanguage() {
      return participant() == 0
          && email() > 1
          && sheet.row(header).stream().noneMatch(Names::isEmail)
          && !sheet.get(header, 1).isEmpty()
          && cells(1).anyMatch(name -> !name.matches("(?s).*\\d.*"));
    }

    ListColumns withoutHeaders() {
      int email = email();
      int id = email == 1 ? 2 : 1;
      List<Integer> rows =
          IntStream.range(0, sheet.size())
              .filter(row -> !ClassList.isBlank(sheet.row(row)))
              .boxed()
              .toList();
      for (int row : rows) {
        List<String> cells = sheet.row(row);
        boolean clear =
            Names.hasLetter(cells.get(0))
                && !cells.get(0).matches("(?s)#.*|.*[@:].*")
                && sheet.get(row, id).matches("|[^\\s@]*\\d[^\\s@]*")
                && email <= 2
                && cells.stream().skip(email < 0 ? 2 : 3).allMatch(String::isEmpty);
        if (!clear || (row == rows.get(0) && isTitle(rows))) {
          throw new UnusableInputException(
              "the columns of row %d are not clear; put these headers above the people, in English: name, and id or email"
                  .formatted(row + 1));
        }
      }
      return new ListColumns(-1, List.of(0), id, List.of(), email, -1, false);
    }

    private boolean isTitle(List<Integer> rows) {
      // "Student 1" is a person where "Student 2" follows.
      Predicate<Integer> headed = row -> HEADER_WORD.matcher(Names.plain(sheet.get(row, 0))).find();
      return (rows.size() > 1 && headed.test(rows.get(0)) && !headed.test(rows.get(1)))
          || differs(rows, row -> sheet.get(row, 0).matches("(?s).*\\d.*"))
          || differs(rows, row -> sheet.get(row, 1).isEmpty())
          || (sheet.get(rows.get(0), 1).isEmpty()
              && ODD_FIRST_ROWS.stream()
                  .anyMatch(form -> differs(rows, row -> sheet.get(row, 0).matches(form))));
    }

    /** Whether the first row alone, of three or more, passes the test. */
    private static boolean differs(List<Integer> rows, Predicate<Integer> test) {
      return rows.size() > 2 && test.test(rows.get(0)) && rows.stream().skip(1).noneMatch(test);
    }

    private int participant() {
      return IntStream.of(column("id|identifi\\w+"), 0)
          .filter(at -> at >= 0 && at != column(ANY_NAME) && holdsParticipants(at))
          .findFirst()
          .orElse(-1);
    }

    /** An id such as {@code student7} has the same form, but not under Moodle's header. */
    private boolean holdsParticipants(int column) {
      List<String> words =
          cells(column)
              .filter(PARTICIPANT.asMatchPredicate())
              .map(cell -> cell.replaceAll("\\d", ""))
              .distinct()
              .toList();
      return words.size() == 1
          && cells(column)
              .allMatch(cell -> cell.startsWith(words.get(0)) || !cell.matches(".*\\d.*"))
          && (column == column("identifi\\w+") || !words.get(0).matches("[\\w.-]+"));
    }

    /** Addresses show themselves in any language. A parent's may stand before the person's own. */
    private int email() {
      return IntStream.concat(columns("e ?mail( ?add?ress?e?)?"), IntStream.range(0, width()))
          .filter(at -> cells(at).anyMatch(Names::isEmail))
          .filter(at -> header >= 0 || cells(at).allMatch(Names::isEmail))
          .findFirst()
          .orElse(-1);
    }

    private int width() {
      return header >= 0
          ? sheet.row(header).size()
          : IntStream.range(0, sheet.size()).map(row -> sheet.row(row).size()).max().orElse(0);
    }

    int column(String form) {
      return columns(form).findFirst().orElse(-1);
    }

    private IntStream columns(String form) {
      Pattern pattern = Pattern.compile(form);
      List<String> cells = header < 0 || header >= sheet.size() ? List.of() : sheet.row(header);
      return IntStream.range(0, cells.size())
          .filter(at -> pattern.matcher(Names.plain(cells.get(at))).matches());
    }

    private Stream<String> cells(int column) {
      return sheet.below(header, column);
    }
  }
}
