package grundy.classroom;

import static java.util.stream.Collectors.joining;

import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.store.history.People.Newcomer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads a list of people from a CSV file: names alone, or any table with a header for them. */
public final class ClassList {
  private static final int MAX_CHARACTERS = 200;
  private static final int MAX_PEOPLE = 10_000;

  /** A title and empty rows may stand above the header. */
  private static final int HEADER_ROWS = 10;

  private static final String NAME = "(full |student )?name|student";
  private static final String FIRST = "(first|given) ?name";
  private static final String LAST = "(last|family) ?name|surname";

  /** Of several, the one that a gradebook is matched by comes first. */
  private static final List<String> IDS =
      List.of("identifier", "id", "(student|user) ?id|id number");

  private ClassList() {}

  public static List<Newcomer> read(byte[] bytes, Encoding encoding) {
    Spreadsheet sheet = new Spreadsheet(bytes, "The list", encoding);
    int header =
        IntStream.range(0, Math.min(HEADER_ROWS, sheet.size()))
            .filter(row -> column(sheet, row, NAME + "|" + LAST) >= 0)
            .findFirst()
            .orElse(-1);
    List<Integer> names =
        header < 0
            ? List.of(0)
            : column(sheet, header, FIRST) >= 0
                ? List.of(column(sheet, header, FIRST), column(sheet, header, LAST + "|name"))
                : List.of(column(sheet, header, NAME + "|" + LAST));
    int ids =
        header < 0
            ? 1
            : IDS.stream()
                .mapToInt(form -> column(sheet, header, form))
                .filter(at -> at >= 0)
                .findFirst()
                .orElse(-1);
    List<Newcomer> people = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (int at = header + 1; at < sheet.size(); at++) {
      int row = at;
      String name =
          names.stream().map(column -> sheet.get(row, column)).collect(joining(" ")).strip();
      // Moodle puts a word before the number, and a spreadsheet may put .0 after it.
      String id = sheet.get(row, ids).replaceFirst("^(?:\\p{L}+ )?(\\d+)(?:[.,]0+)?$", "$1");
      if (name.equals("Points Possible")
          || String.join("", sheet.row(row)).codePoints().noneMatch(Character::isLetterOrDigit)) {
        continue;
      }
      try {
        if (header < 0 && !looksLikeNameAndId(sheet.row(row))) {
          throw new UnusableInputException(
              "its columns are not clear; put a row of headers above them, with name and id");
        }
        people.add(newcomer(name, id));
        if (!id.isEmpty() && !taken.add(id)) {
          throw new UnusableInputException("an earlier row has the id " + id + " too");
        }
      } catch (UnusableInputException e) {
        throw new UnusableInputException(
            "Nobody was added. Row " + (row + 1) + ": " + e.getMessage(), e);
      }
    }
    if (people.isEmpty() || people.size() > MAX_PEOPLE) {
      throw new UnusableInputException(
          "A list holds 1 to "
              + Words.number(MAX_PEOPLE)
              + " people, and this has "
              + Words.number(people.size())
              + ".");
    }
    return people;
  }

  /** An empty id is none. */
  public static Newcomer newcomer(String name, String id) {
    String plain = name.replaceAll("[\\s\\h]+", " ").strip();
    if (plain.isEmpty() || plain.length() > MAX_CHARACTERS || id.length() > MAX_CHARACTERS) {
      throw new UnusableInputException(
          "a person needs a name, and a name or an id holds at most "
              + MAX_CHARACTERS
              + " characters");
    }
    return new Newcomer(plain, id.isBlank() ? null : id.strip());
  }

  private static boolean looksLikeNameAndId(List<String> row) {
    return row.get(0).matches("(?s).*\\p{L}.*")
        && row.stream().skip(2).allMatch(String::isEmpty)
        && (row.size() < 2 || row.get(1).matches("|\\S*\\d\\S*"));
  }

  private static int column(Spreadsheet sheet, int row, String form) {
    List<String> cells = sheet.row(row);
    return IntStream.range(0, cells.size())
        .filter(at -> cells.get(at).replace('_', ' ').matches("(?i)" + form))
        .findFirst()
        .orElse(-1);
  }
}
