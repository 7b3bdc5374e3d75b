package grundy.classroom;

import static grundy.classroom.lists.Names.letters;
import static grundy.classroom.lists.Names.words;
import static java.util.stream.Collectors.groupingBy;

import grundy.classroom.lists.Names;
import grundy.classroom.roster.Student;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Says whose mark each row of a gradebook takes. A row in doubt takes nobody's.
 *
 * <p>A download's people are matched by its ids, and its teams by name. A hosted class lasts for a
 * term, while Moodle numbers its participants anew for each assignment, so its people are matched
 * by e-mail address or ID number, and by name where the two sides have neither in common.
 */
final class RowOwners {
  sealed interface Owner {}

  record Sure(MarkRow person, boolean byNameAlone) implements Owner {}

  enum Unknown implements Owner {
    NOBODY,
    IN_DOUBT
  }

  private static final Pattern TEAM_LIKE =
      Pattern.compile("(?iu).*(\\d|\\b(group|team|grup|groep|[eé]quip)).*");

  private final GradeSheet sheet;
  private final boolean hosted;
  private final List<Integer> lasting;
  private final Map<String, List<MarkRow>> byId;
  private final Map<String, List<MarkRow>> byEmail;
  private final Map<Integer, Owner> owners = new HashMap<>();
  private final Set<MarkRow> teams = new HashSet<>();

  RowOwners(GradeSheet sheet, int grade, List<MarkRow> people, boolean hosted) {
    this.sheet = sheet;
    this.hosted = hosted;
    lasting = sheet.lastingColumns(grade);
    // A file may be named for its author's id, as s3001.java is.
    byId = index(people, each -> each.id().isEmpty() && !hosted ? each.name() : each.id());
    byEmail = index(people, RowOwners::email);
    if (!hosted) {
      matchTeams(sheet.teamColumns(grade), index(people, each -> fileName(each.name())));
    }
    for (int row : sheet.people()) {
      owners.computeIfAbsent(row, this::matchIds);
    }
    if (hosted) {
      matchNames(people);
    }
    Map<MarkRow, List<Integer>> rows = new HashMap<>();
    owners.forEach(
        (row, owner) -> {
          if (owner instanceof Sure sure && !teams.contains(sure.person)) {
            rows.computeIfAbsent(sure.person, unused -> new ArrayList<>()).add(row);
          }
        });
    // One person may be listed twice under one id, but cannot be two people.
    rows.values().stream()
        .filter(same -> same.stream().map(sheet::id).distinct().count() > 1)
        .forEach(same -> same.forEach(row -> owners.put(row, Unknown.IN_DOUBT)));
  }

  Owner of(int row) {
    return owners.getOrDefault(row, Unknown.NOBODY);
  }

  private static Map<String, List<MarkRow>> index(
      List<MarkRow> people, Function<Student, String> key) {
    return people.stream()
        .filter(person -> !key.apply(person.student()).isEmpty())
        .collect(groupingBy(person -> lowerCase(key.apply(person.student()))));
  }

  private static List<MarkRow> find(Map<String, List<MarkRow>> index, String key) {
    return index.getOrDefault(lowerCase(key), List.of());
  }

  /** A team's number in the download is the group's, and can be some participant's too. */
  private void matchTeams(List<Integer> columns, Map<String, List<MarkRow>> byName) {
    for (int column : columns) {
      Function<Integer, String> team = row -> sheet.cells.get(row, column);
      sheet.people().stream()
          .collect(groupingBy(row -> lowerCase(fileName(team.apply(row)))))
          .forEach(
              (name, members) -> {
                List<MarkRow> found = find(byName, name);
                teams.addAll(found);
                if (!found.isEmpty()) {
                  boolean oneTeam = members.stream().map(team).distinct().count() == 1;
                  Owner owner = oneTeam ? only(found) : Unknown.IN_DOUBT;
                  members.forEach(row -> owners.put(row, owner));
                }
              });
    }
  }

  /** Without what Moodle takes out of a name to make a file's of it. */
  private static String fileName(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC)
        .replaceAll("[&<>\"`|':\\\\/*?]", "")
        .replaceAll("[_\\s]+", " ")
        .strip();
  }

  private Owner matchIds(int row) {
    Set<MarkRow> found = new HashSet<>(sheet.canvas ? find(byId, sheet.id(row)) : List.of());
    for (String cell : lastingCells(row).toList()) {
      found.addAll(find(byEmail, cell));
      find(byId, cell).stream().filter(each -> mayBeOwnId(row, each.student())).forEach(found::add);
    }
    found.removeAll(teams);
    if (!found.isEmpty()) {
      return only(List.copyOf(found));
    }
    List<MarkRow> numbered =
        find(byId, sheet.participant(row)).stream()
            .filter(each -> !teams.contains(each) && !each.student().id().isEmpty())
            .toList();
    List<MarkRow> named = numbered.stream().filter(each -> isNamed(row, each.student())).toList();
    return named.isEmpty() && !numbered.isEmpty() && !hosted ? Unknown.IN_DOUBT : only(named);
  }

  private static Owner only(List<MarkRow> found) {
    return found.size() == 1
        ? new Sure(found.get(0), false)
        : found.isEmpty() ? Unknown.NOBODY : Unknown.IN_DOUBT;
  }

  private Stream<String> lastingCells(int row) {
    return lasting.stream().map(column -> sheet.cells.id(row, column));
  }

  /** A bare number may be of another series than the column's, which the names then show. */
  private boolean mayBeOwnId(int row, Student student) {
    return !student.id().matches("\\d+")
        || (hosted && Names.shareAWord(student.name(), sheet.name(row)));
  }

  /** Whether the row that has this person's number as its participant's has their name too. */
  private boolean isNamed(int row, Student student) {
    Set<String> name = words(student.name());
    Set<String> inRow = words(sheet.name(row));
    if (hasAnotherEmail(row, student)) {
      return false;
    } else if (letters(student.name()).equals(letters(sheet.id(row)))) {
      // Under blind marking, everyone is called Participant.
      return true;
    } else if (sheet.name(row).isEmpty()) {
      return !hosted && !TEAM_LIKE.matcher(student.name()).matches();
    }
    return inRow.containsAll(name)
        || name.containsAll(inRow)
        || letters(student.name()).equals(letters(sheet.name(row)));
  }

  private boolean hasAnotherEmail(int row, Student student) {
    List<String> emails = lastingCells(row).filter(Names::isEmail).toList();
    return !email(student).isEmpty()
        && !emails.isEmpty()
        && emails.stream().noneMatch(email(student)::equalsIgnoreCase);
  }

  private void matchNames(List<MarkRow> people) {
    Set<Owner> taken = new HashSet<>(owners.values());
    Map<Set<String>, List<MarkRow>> byName =
        people.stream().collect(groupingBy(person -> words(person.student().name())));
    sheet.people().stream()
        .collect(groupingBy(row -> words(sheet.name(row))))
        .forEach(
            (name, rows) -> {
              List<MarkRow> namesakes =
                  name.isEmpty() ? List.of() : byName.getOrDefault(name, List.of());
              List<MarkRow> free =
                  namesakes.stream()
                      .filter(each -> !taken.contains(new Sure(each, false)))
                      .toList();
              for (int row : rows) {
                if (of(row) == Unknown.NOBODY && !free.isEmpty()) {
                  boolean sure =
                      rows.size() == 1
                          && namesakes.size() == 1
                          && !contradicts(row, free.get(0).student());
                  owners.put(row, sure ? new Sure(free.get(0), true) : Unknown.IN_DOUBT);
                }
              }
            });
  }

  /** Among Moodle's rows a bare number contradicts nothing: it may be an old participant's. */
  private boolean contradicts(int row, Student student) {
    String id = student.id();
    boolean comparable =
        sheet.canvas
            || (!id.matches("\\d+") && !sheet.cells.get(row, sheet.column("ID number")).isEmpty());
    return hasAnotherEmail(row, student) || (!id.isEmpty() && comparable);
  }

  private static String email(Student student) {
    return Objects.requireNonNullElse(student.email(), "");
  }

  private static String lowerCase(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
