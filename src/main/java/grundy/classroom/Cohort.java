package grundy.classroom;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.core.JsonProcessingException;
import grundy.classroom.assignment.Points;
import grundy.classroom.lists.Names;
import grundy.classroom.roster.Person;
import grundy.classroom.roster.Student;
import grundy.io.Digest;
import grundy.io.Json;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Everyone with a row in an output folder: the people of this download, and those of earlier ones.
 * Their work is kept rather than their marks, so that all are graded on the same cases.
 */
public final class Cohort {
  /**
   * Someone whom an earlier run graded.
   *
   * @param work names the file of their {@link Work}
   * @param total empty where they had no mark
   */
  private record Known(Student student, String section, String work, String total) {}

  private record Stored(List<Known> people) {}

  /** At least one of {@code now} and {@code before} is there. */
  private record Member(
      Student student, String section, @Nullable Person now, @Nullable Known before) {}

  private static final String FILE = "people.json";

  private final OutputFolder folder;
  private final List<Member> members = new ArrayList<>();

  /** Why a new hand-in did not replace this work. */
  private final Map<Known, String> passedOver = new HashMap<>();

  private final Map<Integer, String> workByPlace = new ConcurrentHashMap<>();

  /** With {@code replace}, marks for other people and other problems are dropped. */
  public Cohort(List<Person> people, BatchSettings settings, OutputFolder folder, boolean replace)
      throws IOException {
    this.folder = folder;
    if (replace) {
      store(List.of());
    } else {
      Subject.of(settings).check(folder);
    }
    Set<Known> absent = new LinkedHashSet<>(earlier(settings));
    Map<String, List<Known>> known = absent.stream().collect(groupingBy(each -> key(each.student)));
    Map<String, Long> namesakes =
        people.stream().collect(groupingBy(each -> key(each.student()), counting()));
    for (Person person : people) {
      String key = key(person.student());
      List<Known> alike = known.getOrDefault(key, List.of());
      boolean unique = alike.size() == 1 && namesakes.getOrDefault(key, 0L) == 1;
      Known before =
          alike.stream()
              .filter(each -> absent.contains(each) && isSame(person, each, unique))
              .findFirst()
              .orElse(null);
      absent.remove(before);
      String section =
          person.section().isEmpty() && before != null ? before.section : person.section();
      Optional<String> why = before == null ? Optional.empty() : whyNoSuccessor(person, before);
      if (before != null && why.isPresent()) {
        passedOver.put(before, why.get());
        members.add(new Member(before.student, section, null, before));
      } else {
        members.add(new Member(person.student(), section, person, before));
      }
    }
    // Where only stray files have gone, this is the same download after a tidying.
    if (!absent.stream().allMatch(this::isStrayFile)) {
      absent.forEach(each -> members.add(new Member(each.student, each.section, null, each)));
    }
    members.sort(
        Comparator.comparing(Member::student, Student.order()).thenComparing(Member::section));
  }

  /** A report that is sent after the program does not take its place, even if it quotes code. */
  private Optional<String> whyNoSuccessor(Person person, Known before) throws IOException {
    try {
      Set<String> files = person.read().files().keySet();
      return files.stream().noneMatch(Work::isJava) && read(before.work).hasJava()
          ? Optional.of("it has no .java file")
          : Optional.empty();
    } catch (UnusableInputException e) {
      return read(before.work).submission() == null ? Optional.empty() : Optional.of(Reasons.of(e));
    }
  }

  private static String key(Student student) {
    return student.id().isEmpty()
        ? "name " + Normalizer.normalize(student.name(), Normalizer.Form.NFC)
        : "id " + student.id();
  }

  /** An id under quite another name is another site's or assignment's, and both are kept. */
  private static boolean isSame(Person person, Known known, boolean unique) {
    Student now = person.student();
    if (now.id().isEmpty()) {
      return person.section().equals(known.section)
          || (unique && (person.section().isEmpty() || known.section.isEmpty()));
    }
    return now.name().equals(known.student.name())
        || (unique
            && (isNameless(now)
                || isNameless(known.student)
                || Names.shareAWord(now.name(), known.student.name())));
  }

  private static boolean isNameless(Student student) {
    return student.name().equals(student.id()) || student.name().equals("Participant");
  }

  private boolean isStrayFile(Known known) {
    try {
      return known.student.id().isEmpty()
          && known.total.isEmpty()
          && read(known.work).submission() == null;
    } catch (IOException unreadable) {
      return false;
    }
  }

  private List<Known> earlier(BatchSettings settings) throws IOException {
    Path results = folder.resolve(OutputFolder.JSON);
    Path source = Files.exists(folder.state(FILE)) ? folder.state(FILE) : results;
    try {
      if (!source.equals(results)) {
        return Json.read(Files.readString(source), Stored.class).people();
      }
      List<Known> found = new ArrayList<>();
      if (Files.exists(results)) {
        ReleasedResults.read(
            results,
            settings,
            (student, work, total) -> found.add(new Known(student, "", keep(work), total)));
      }
      return found;
    } catch (JsonProcessingException e) {
      throw new UnusableInputException(
          source
              + " is damaged, so earlier marks would be lost; give --out another folder, or --replace",
          e);
    }
  }

  public int size() {
    return members.size();
  }

  /** In the order of the rows. Namesakes of different sections bear their section's name. */
  List<Student> students() {
    Map<String, Long> namesakes =
        members.stream().collect(groupingBy(each -> key(each.student), counting()));
    return members.stream()
        .map(
            each ->
                each.section.isEmpty() || namesakes.getOrDefault(key(each.student), 0L) == 1
                    ? each.student
                    : new Student(
                        each.section + "/" + each.student.name(),
                        each.student.id(),
                        each.student.late()))
        .toList();
  }

  /** Safe to call from several threads. */
  Work work(int place) throws IOException {
    Member member = members.get(place);
    Work work =
        member.now != null ? Work.of(member.now) : read(Objects.requireNonNull(member.before).work);
    workByPlace.put(place, keep(work));
    return work;
  }

  private String keep(Work work) throws IOException {
    String key = new Digest().add(Json.write(work)).hex();
    if (folder.work.reuse(key).isEmpty()) {
      folder.work.keep(key, work);
    }
    return key;
  }

  private Work read(String key) throws IOException {
    try {
      return folder.work.read(key);
    } catch (NoSuchFileException | JsonProcessingException e) {
      return Work.none(Work.NOT_KEPT);
    }
  }

  /** Notes who has a row now, and says what the teacher should know of that, as sentences. */
  List<String> record(List<MarkRow> rows) throws IOException {
    List<Known> known = new ArrayList<>();
    NameLists lists = new NameLists();
    for (Member member : members) {
      MarkRow row = rows.get(known.size());
      String work = Objects.requireNonNull(workByPlace.get(known.size()));
      String total = Points.cell(row.total());
      Known before = member.before;
      String who = row.student().withId();
      if (before != null && !before.total.equals(total)) {
        String move = ", from " + inWords(before.total) + " to " + inWords(total);
        lists.add("Marks that have changed since the last run", who + move);
      }
      if (before != null
          && !before.work.equals(work)
          && member.now != null
          && !read(before.work).isRecoveredFrom(read(work))) {
        // Nothing tells a new version of someone's work from a namesake's.
        lists.add(
            "Earlier work was replaced by this download's, under the same name or id (a namesake needs another name)",
            who);
      }
      if (passedOver.containsKey(before)) {
        lists.add(
            "Earlier work counts, since the new has no program",
            who + ": " + passedOver.get(before));
      } else if (member.now == null) {
        lists.add("Not in this download, and kept from an earlier one (--replace drops them)", who);
      }
      known.add(new Known(member.student, member.section, work, total));
    }
    store(known);
    folder.work.dropUnused();
    return lists.after();
  }

  private static String inWords(String total) {
    return total.isEmpty() ? "no mark" : total;
  }

  private void store(List<Known> known) throws IOException {
    OutputFolder.write(folder.state(FILE), out -> Json.write(new Stored(known), out));
  }
}
