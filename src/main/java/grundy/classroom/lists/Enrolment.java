package grundy.classroom.lists;

import static java.util.stream.Collectors.groupingBy;

import grundy.classroom.lists.ClassList.Row;
import grundy.io.UnusableInputException;
import grundy.store.history.People.Details;
import grundy.store.history.People.Entry;
import grundy.store.history.People.Student;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells who of a list is in the class already: by id or e-mail address, and then by name. A wrong
 * match would hand someone's work to another, so one that is in doubt refuses the list.
 */
public final class Enrolment {
  /**
   * What a list does to the class.
   *
   * @param entries those to add, to take back or to correct
   * @param present the names of those who were in the class
   * @param corrected the names of those among them whose details change
   */
  public record Changes(List<Entry> entries, List<String> present, List<String> corrected) {}

  private final List<Student> members;
  private final Set<Student> removed;
  private final Map<String, Student> byId = new HashMap<>();
  private final Map<String, Student> byEmail = new HashMap<>();
  private final Map<Row, Student> matches = new HashMap<>();
  private final Set<Student> matched = new HashSet<>();

  private Enrolment(List<Student> members, List<Student> removed) {
    this.members = members;
    this.removed = Set.copyOf(removed);
    // A member comes last, and so wins over someone removed who had the same.
    for (Student each : Stream.concat(removed.stream(), members.stream()).toList()) {
      key(each.id()).ifPresent(id -> byId.put(id, each));
      key(each.email()).ifPresent(email -> byEmail.put(email, each));
    }
  }

  /** Throws an {@link UnusableInputException} that names the people in doubt. */
  public static Changes of(List<Row> list, List<Student> members, List<Student> removed) {
    Enrolment enrolment = new Enrolment(members, removed);
    list.forEach(enrolment::matchById);
    enrolment.matchByName(list);
    return enrolment.changes(list);
  }

  /** Why someone cannot have these details beside the others, if they cannot. */
  public static Optional<String> clash(Details who, List<Student> others) {
    for (Student other : others) {
      if (same(who.id(), other.id())) {
        return Optional.of(other.name() + " has the id " + who.id() + " already.");
      } else if (same(who.email(), other.email())) {
        return Optional.of(other.name() + " has the address " + who.email() + " already.");
      }
    }
    return Optional.empty();
  }

  /** Whether they have another's name, and nothing that tells the two apart. */
  public static boolean repeats(Details who, List<Student> others) {
    String name = nameKey(who.name());
    return isBare(who) && others.stream().anyMatch(other -> nameKey(other.name()).equals(name));
  }

  /** The number of the removed person whom these details name, if they name one. */
  public static Optional<Long> returning(Details who, List<Student> removed) {
    return removed.stream()
        .filter(
            each ->
                same(who.email(), each.email())
                    || (same(who.id(), each.id()) && resemble(who.name(), each.name())))
        .map(Student::number)
        .reduce((older, newer) -> newer);
  }

  private void matchById(Row row) {
    Details who = row.details();
    Student withEmail = key(who.email()).map(byEmail::get).orElse(null);
    Student withId = key(who.id()).map(byId::get).orElse(null);
    // Before e-mail addresses were kept, a participant's number was taken for the id.
    Stream<Student> withOtherId =
        Stream.concat(row.otherIds().stream(), Stream.of(row.participant()))
            .flatMap(id -> Stream.ofNullable(byId.get(Names.plainId(id))))
            .filter(each -> nameKey(each.name()).equals(nameKey(who.name())))
            .filter(each -> !differ(each.email(), who.email()));
    Optional<Student> found =
        Stream.of(
                Stream.ofNullable(withEmail),
                Stream.ofNullable(withId).filter(each -> resemble(who.name(), each.name())),
                withOtherId)
            .flatMap(Function.identity())
            .min(Comparator.comparing(removed::contains));
    if (withId != null && !removed.contains(withId) && !found.equals(Optional.of(withId))) {
      throw new UnusableInputException(
          "the list gives %s the id %s, which %s has here; correct one of them, in the list or on that person's page"
              .formatted(who.name(), who.id(), withId.name()));
    }
    found.ifPresent(student -> match(row, student));
  }

  private void match(Row row, Student student) {
    if (!matched.add(student)) {
      throw new UnusableInputException(
          "two rows fit " + describe(student) + "; correct the id or the address on their page");
    }
    matches.put(row, student);
  }

  private void matchByName(List<Row> list) {
    Map<String, List<Student>> unmatched =
        byName(members.stream().filter(each -> !matched.contains(each)), Student::name);
    Map<String, List<Row>> rowsOf =
        byName(list.stream().filter(row -> !matches.containsKey(row)), row -> row.details().name());
    Map<Row, Student> contradicted = new HashMap<>();
    rowsOf.forEach(
        (name, rows) -> {
          List<Student> people = unmatched.getOrDefault(name, List.of());
          if (!matchNamesakes(rows, people) && rows.size() == 1 && people.size() == 1) {
            contradicted.put(rows.get(0), people.get(0));
          }
        });
    settle(contradicted, list.size());
  }

  /** The rows and the people all have one name. False if no row can be any of the people. */
  private boolean matchNamesakes(List<Row> rows, List<Student> people) {
    List<Student> fitting =
        people.stream().filter(each -> rows.stream().anyMatch(row -> fits(row, each))).toList();
    // A row with a name alone changes nothing, so it does not matter whose it is taken to be.
    if (!fitting.isEmpty()
        && rows.size() + fitting.size() > 2
        && !rows.stream().allMatch(row -> isBare(row.details()))) {
      throw new UnusableInputException(
          "more than one person is called %s, and it is not clear who is who; give each the list's id or e-mail address, on their page"
              .formatted(rows.get(0).details().name()));
    }
    for (int at = 0; at < Math.min(rows.size(), fitting.size()); at++) {
      match(rows.get(at), fitting.get(at));
    }
    return !fitting.isEmpty();
  }

  /** These rows have the name of someone who is not on the list, but another id or address. */
  private void settle(Map<Row, Student> contradicted, int rows) {
    if (contradicted.size() > Math.max(1, rows / 2)) {
      // So many namesakes are the same class under another kind of id.
      contradicted.forEach(this::match);
    } else if (!contradicted.isEmpty() && matched.size() + contradicted.size() > 1) {
      throw new UnusableInputException(
          "the list has another id or address for %s; if it is the same person, correct that on their page, and if not, add the newcomer by name first"
              .formatted(describe(contradicted.values().iterator().next())));
    }
  }

  /**
   * An id that came from an earlier worksheet may be a participant's number, and proves nothing.
   */
  private static boolean fits(Row row, Student student) {
    Details who = row.details();
    boolean stale = !row.participant().isEmpty() && student.email() == null;
    return !differ(who.email(), student.email()) && (stale || !differ(who.id(), student.id()));
  }

  private Changes changes(List<Row> list) {
    Changes changes = new Changes(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (Row row : list) {
      Details who = row.details();
      Student known = matches.get(row);
      if (known == null) {
        changes.entries().add(new Entry(null, who));
        continue;
      }
      boolean gone = removed.contains(known);
      Details merged =
          new Details(
              isBare(who) ? known.name() : who.name(),
              merge(known.id(), who.id(), known, byId),
              merge(known.email(), who.email(), known, byEmail));
      boolean differs = !merged.equals(known.details());
      if (gone || differs) {
        changes.entries().add(new Entry(known.number(), merged));
      }
      if (!gone) {
        changes.present().add(who.name());
      }
      if (!gone && differs) {
        changes.corrected().add(who.name());
      }
    }
    return changes;
  }

  /** The list's wins. What a removed person had may be someone else's by now. */
  private @Nullable String merge(
      @Nullable String old, @Nullable String listed, Student known, Map<String, Student> owners) {
    if (listed != null) {
      return same(old, listed) ? old : listed;
    }
    return removed.contains(known) && !known.equals(key(old).map(owners::get).orElse(null))
        ? null
        : old;
  }

  /** Some word starts alike, as after a typing error or a marriage. */
  private static boolean resemble(String one, String other) {
    return starts(one).anyMatch(starts(other).toList()::contains);
  }

  private static Stream<String> starts(String name) {
    return Stream.of(Names.plain(name).split(" ", -1))
        .map(
            word ->
                word.substring(
                    0, Math.min(word.length(), word.matches("\\p{IsIdeographic}+") ? 1 : 2)));
  }

  private static <T> Map<String, List<T>> byName(Stream<T> all, Function<T, String> name) {
    return all.collect(groupingBy(each -> nameKey(name.apply(each))));
  }

  private static String nameKey(String name) {
    return Names.plain(Names.givenNameFirst(name));
  }

  private static String describe(Student student) {
    return student.name()
        + Stream.of(student.id(), student.email())
            .filter(Objects::nonNull)
            .findFirst()
            .map(id -> " (" + id + ")")
            .orElse("");
  }

  private static boolean isBare(Details who) {
    return who.id() == null && who.email() == null;
  }

  private static boolean same(@Nullable String one, @Nullable String other) {
    return one != null && key(one).equals(key(other));
  }

  private static boolean differ(@Nullable String one, @Nullable String other) {
    return one != null && other != null && !same(one, other);
  }

  private static Optional<String> key(@Nullable String id) {
    return Optional.ofNullable(id).map(Names::plainId);
  }
}
