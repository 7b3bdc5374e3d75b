package grundy.classroom.lists;

import static java.util.stream.Collectors.joining;

import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.store.history.People.Details;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a list of people from a CSV file: names alone, or any table with a header for them. */
public final class ClassList {
  private static final int MAX_CHARACTERS = 200;
  private static final int MAX_PEOPLE = 10_000;

  /**
   * One person of a list.
   *
   * @param index tells two rows apart that are otherwise equal
   * @param otherIds further ids under which the class may know them
   * @param participant their number in a Moodle worksheet, or empty. It is never stored.
   */
  public record Row(int index, Details details, List<String> otherIds, String participant) {}

  private final Spreadsheet sheet;
  private final ListColumns columns;

  private ClassList(Spreadsheet sheet) {
    this.sheet = sheet;
    this.columns = ListColumns.of(sheet);
  }

  /** Throws an {@link UnusableInputException} with the cause and the cure. */
  public static List<Row> read(byte[] bytes, Encoding encoding) {
    return new ClassList(new Spreadsheet(bytes, "the list", encoding)).rows();
  }

  private List<Row> rows() {
    List<Row> people = new ArrayList<>();
    Set<String> ids = new HashSet<>();
    for (int at = columns.header() + 1; at < sheet.size(); at++) {
      try {
        if (!isNobody(at, people.isEmpty())) {
          Row row = row(at);
          String id = row.details().id();
          if (id != null && !ids.add(Names.plainId(id))) {
            throw new UnusableInputException("an earlier row has the id " + id + " too");
          }
          people.add(row);
        }
      } catch (UnusableInputException e) {
        throw new UnusableInputException("in row " + (at + 1) + ", " + e.getMessage(), e);
      }
    }
    if (people.isEmpty() || people.size() > MAX_PEOPLE) {
      throw new UnusableInputException(
          "a list holds 1 to "
              + Words.number(MAX_PEOPLE)
              + " people, and this has "
              + Words.number(people.size()));
    }
    return withoutSharedAddresses(people);
  }

  private Row row(int at) {
    String email = sheet.get(at, columns.email());
    return new Row(
        at,
        details(
            columns.canvas() ? Names.givenNameFirst(name(at)) : name(at),
            id(at, columns.id()),
            Names.isEmail(email) ? email : ""),
        columns.otherIds().stream()
            .map(column -> sheet.get(at, column))
            .filter(id -> !id.isEmpty())
            .toList(),
        sheet.get(at, columns.participant()).replaceAll("\\D", ""));
  }

  private String name(int row) {
    return columns.names().stream()
        .map(column -> sheet.get(row, column))
        .collect(joining(" "))
        .strip();
  }

  /** A spreadsheet may round a long number. */
  private String id(int row, int column) {
    String id = sheet.id(row, column).replaceFirst("^-$", "");
    if (id.matches("\\d([.,]\\d+)?E\\+\\d+")) {
      throw new UnusableInputException(
          "a spreadsheet has rounded the id to " + id + "; use the list as it was downloaded");
    }
    return id;
  }

  /** Canvas has rows about its columns, and a student whom teachers use to try a course out. */
  private boolean isNobody(int row, boolean beforeAnyone) {
    List<String> cells = sheet.row(row);
    String name = name(row);
    return isBlank(cells)
        || name.matches("(?i)points possible|total:?")
        || (name.isEmpty() && (cells.contains("Manual Posting") || cells.contains("Muted")))
        || (columns.canvas()
            && ((beforeAnyone && sheet.get(row, columns.id()).isEmpty())
                || Names.isTestStudent(name)
                // In another language, only the random login shows it.
                || columns.otherIds().stream()
                    .map(at -> sheet.get(row, at))
                    .collect(joining())
                    .matches("[0-9a-f]{40}")));
  }

  static boolean isBlank(List<String> cells) {
    return String.join("", cells).codePoints().noneMatch(Character::isLetterOrDigit);
  }

  /** An address that two people have, such as a parent's, tells neither. */
  private static List<Row> withoutSharedAddresses(List<Row> people) {
    Map<String, Details> first = new HashMap<>();
    Set<String> shared = new HashSet<>();
    for (Row row : people) {
      Details who = row.details();
      String email = who.email();
      Details earlier = email == null ? null : first.putIfAbsent(Names.plainId(email), who);
      if (who.equals(earlier)) {
        throw new UnusableInputException(who.name() + " is listed twice; delete one row");
      } else if (email != null && earlier != null) {
        shared.add(Names.plainId(email));
      }
    }
    return people.stream()
        .map(
            row -> {
              Details who = row.details();
              return who.email() != null && shared.contains(Names.plainId(who.email()))
                  ? new Row(
                      row.index(),
                      new Details(who.name(), who.id(), null),
                      row.otherIds(),
                      row.participant())
                  : row;
            })
        .toList();
  }

  /** An empty id or address is none. */
  public static Details details(String name, String id, String email) {
    String plain = name.replaceAll("[\\s\\h]+", " ").strip();
    if (plain.isEmpty()
        || Math.max(plain.length(), Math.max(id.length(), email.length())) > MAX_CHARACTERS) {
      throw new UnusableInputException(
          "a person needs a name, and a name, an id or an e-mail address holds at most "
              + MAX_CHARACTERS
              + " characters");
    } else if (!email.isBlank() && !Names.isEmail(email.strip())) {
      throw new UnusableInputException("'" + email + "' is not an e-mail address");
    }
    return new Details(
        plain, id.isBlank() ? null : id.strip(), email.isBlank() ? null : email.strip());
  }
}
