package grundy.classroom.assignment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import grundy.io.Encoding;
import grundy.io.FileTree;
import grundy.io.Json;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.store.history.Classes;
import grundy.store.history.Classes.Kept;
import grundy.store.history.Classes.Known;
import grundy.store.history.Classes.Place;
import grundy.store.history.Classes.SchoolClass;
import grundy.store.history.Classes.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides whose people an assignment's file is for, and which stored assignment it is. A wrong
 * guess would show one class another's problems, or give marks for last week's work, so where there
 * is doubt it refuses, and gives the line that settles it.
 */
public final class Placement {
  private final Assignment assignment;
  private final Path file;
  private final Path folder;
  private final String typed;
  private final String id;
  private final Set<String> problems;
  private @Nullable Path termFolder;
  private @Nullable String termClass;

  /** {@code typed} is the path as the user gave it, and {@code problems} are the history's ids. */
  public Placement(Assignment assignment, Path file, String typed, Set<String> problems) {
    this.assignment = assignment;
    this.typed = typed;
    this.problems = problems;
    folder = FileTree.real(requireNonNull(file.toAbsolutePath().getParent()));
    this.file = folder.resolve(file.getFileName());
    id =
        requireNonNullElse(
            assignment.label().id(),
            file.getFileName().toString().replaceFirst("(?i)(?<=.)\\.ya?ml(\\.txt)?$", ""));
  }

  public String id() {
    return id;
  }

  /** Says that the file is one of a term's, whose class has this name if that is known yet. */
  public void within(TermFolder term, @Nullable String className) {
    termFolder = term.isFolder() ? FileTree.real(term.path()) : null;
    termClass = className;
  }

  /**
   * Returns the key under which the history keeps the assignment.
   *
   * @throws UnusableInputException with the line to add, having stored nothing
   */
  public String settle(Classes classes, Consumer<String> notes) {
    return classes.settle(
        known -> {
          SchoolClass owner = classAmong(known);
          if (termClass != null
              && known.classes().stream()
                  .noneMatch(
                      each -> each.number() == owner.number() && each.name().equals(termClass))) {
            throw new UnusableInputException(
                "%s is for the class %s, and this server's is %s; write %s, or serve it apart"
                    .formatted(typed, owner.name(), termClass, line("class", termClass)));
          }
          Optional<Kept> same =
              sameAmong(
                  known.assignments().stream()
                      .filter(kept -> kept.classNumber() == owner.number())
                      .toList());
          for (Kept kept : known.assignments()) {
            if (isHere(kept) && !kept.displaced() && kept.hasWork() && same.isEmpty()) {
              notes.accept(
                  "%s was served as %s for the class %s, whose work is kept but does not count here"
                      .formatted(typed, kept.version().id(), classOf(kept, known).name()));
            }
          }
          return new Place(
              owner,
              same.map(Kept::key).orElse(null),
              new Version(id, file, assignment.title(), problems, assignment.closes()));
        });
  }

  private SchoolClass classAmong(Known known) {
    String stated = assignment.label().className();
    if (known.classes().isEmpty()) {
      return new SchoolClass(
          Classes.FIRST, requireNonNullElse(stated, folderName()), stated != null);
    } else if (stated != null) {
      return named(stated, known);
    }
    List<SchoolClass> found = classesOf(known, kept -> isHere(kept) && hasMyId(kept));
    if (found.isEmpty() && termClass != null) {
      found = known.classes().stream().filter(each -> each.name().equals(termClass)).toList();
    } else if (found.isEmpty()) {
      found = classesOf(known, kept -> isBeside(kept) || hasMovedHere(kept));
    }
    if (found.size() != 1) {
      throw classNeeded(known, found);
    }
    return found.get(0);
  }

  /** A class that only a folder has named takes the first name that one of its files says. */
  private SchoolClass named(String name, Known known) {
    Stream<SchoolClass> sameName =
        known.classes().stream().filter(each -> each.name().equalsIgnoreCase(name));
    long number =
        sameName
            .findFirst()
            .or(
                () ->
                    classesOf(
                            known,
                            kept ->
                                !classOf(kept, known).stated()
                                    && (hasMovedHere(kept) || saysClass(kept, name)))
                        .stream()
                        .findFirst())
            .map(SchoolClass::number)
            .orElse(0L);
    return new SchoolClass(number, name, true);
  }

  private boolean saysClass(Kept kept, String name) {
    Path path = kept.version().path();
    try {
      return isHere(kept)
          || (path != null
              && name.equalsIgnoreCase(
                  Assignment.read(path, path.toString(), Encoding.DETECT).label().className()));
    } catch (UnusableInputException unreadable) {
      return false;
    }
  }

  private UnusableInputException classNeeded(Known known, List<SchoolClass> found) {
    List<SchoolClass> offered = found.isEmpty() ? known.classes() : found;
    String fresh = free(folderName(), known.classes().stream().map(SchoolClass::name).toList());
    return new UnusableInputException(
        typed
            + (found.isEmpty()
                ? " is not beside an assignment that has been served"
                : " could be for more than one class")
            + ", so it must say whose it is; add "
            + offered.stream()
                .map(
                    each ->
                        line("class", each.name()) + " for the people of " + latest(each, known))
                .collect(joining(", or "))
            + ", or "
            + line("class", fresh)
            + " for a new class");
  }

  private static String latest(SchoolClass owner, Known known) {
    return known.assignments().stream()
        .filter(kept -> kept.classNumber() == owner.number())
        .flatMap(kept -> Stream.ofNullable(kept.version().path()))
        .map(Path::toString)
        .findFirst()
        .orElse(owner.name());
  }

  /** Of the class's assignments, the one that this is. */
  private Optional<Kept> sameAmong(List<Kept> assignments) {
    List<String> ids = assignments.stream().map(kept -> kept.version().id()).toList();
    Optional<Kept> same = assignments.stream().filter(this::hasMyId).findFirst();
    Optional<Kept> renamed = assignments.stream().filter(this::mayBeRenamed).findFirst();
    boolean fits = same.isEmpty() || isVersionOf(same.get());
    // A file may be renamed to the name of another that is gone.
    if (renamed.isPresent() && (same.isEmpty() || !fits)) {
      throw new UnusableInputException(
          "%s looks like %s under a new name; add %s to keep its work, or %s if it is a new assignment"
              .formatted(
                  typed,
                  describe(renamed.get()),
                  line("id", renamed.get().version().id()),
                  line("id", free(id, ids))));
    } else if (!fits) {
      throw new UnusableInputException(
          "%s has the id of %s, but looks like another assignment; %s %s, or, to keep that one's work, %s"
              .formatted(
                  typed,
                  describe(same.get()),
                  statesId() ? "write" : "add",
                  line("id", free(ids.contains(folderName()) ? id : folderName(), ids)),
                  statesId() ? "edit that file and serve it" : "add " + line("id", id)));
    }
    return same;
  }

  /** Whether this file is the stored assignment of its id, perhaps edited or moved. */
  private boolean isVersionOf(Kept kept) {
    Version old = kept.version();
    boolean shares = !Collections.disjoint(old.problems(), problems);
    if (old.path() == null) {
      return statesId() || (problems.containsAll(old.problems()) && !opensAfter(old));
    } else if (isHere(kept)) {
      boolean edited = shares && (hasMyTitle(old) || hasMyProblems(old)) && !opensAfter(old);
      return statesId() || edited || !kept.hasWork();
    } else if (isGone(kept)) {
      return statesId() || (hasMyProblems(old) && !opensAfter(old));
    }
    // Next week's file is often a copy of this week's, with its id left in.
    return statesId() && hasMyProblems(old) && hasMyTitle(old) && !opensAfter(old);
  }

  private boolean mayBeRenamed(Kept kept) {
    Version old = kept.version();
    boolean alike =
        hasMyProblems(old) || (hasMyTitle(old) && !Collections.disjoint(old.problems(), problems));
    return !statesId()
        && !hasMyId(kept)
        && kept.hasWork()
        && (isGone(kept) || isHere(kept))
        && alike
        && !opensAfter(old);
  }

  private boolean hasMovedHere(Kept kept) {
    Version old = kept.version();
    return hasMyId(kept) && old.path() != null && isGone(kept) && hasMyProblems(old);
  }

  /** Where no path was stored, the file is looked for beside this one. */
  private boolean isGone(Kept kept) {
    Path path = kept.version().path();
    return path != null
        ? kept.displaced() || Files.notExists(path)
        : Stream.of(".yaml", ".yml", ".yaml.txt")
            .allMatch(ending -> Files.notExists(folder.resolve(kept.version().id() + ending)));
  }

  private boolean isHere(Kept kept) {
    return file.equals(kept.version().path());
  }

  private boolean isBeside(Kept kept) {
    Path path = kept.version().path();
    return path != null
        && (folder.equals(path.getParent()) || (termFolder != null && path.startsWith(termFolder)));
  }

  private boolean statesId() {
    return assignment.label().id() != null;
  }

  private boolean hasMyId(Kept kept) {
    return kept.version().id().equals(id);
  }

  private boolean hasMyTitle(Version old) {
    return assignment.title().equals(old.title());
  }

  private boolean hasMyProblems(Version old) {
    return old.path() != null
        ? problems.equals(old.problems())
        : !old.problems().isEmpty() && problems.containsAll(old.problems());
  }

  private boolean opensAfter(Version old) {
    Instant opens = assignment.opens();
    return opens != null && old.closes() != null && !opens.isBefore(old.closes());
  }

  private static List<SchoolClass> classesOf(Known known, Predicate<Kept> test) {
    return known.assignments().stream()
        .filter(test)
        .map(kept -> classOf(kept, known))
        .distinct()
        .toList();
  }

  private static SchoolClass classOf(Kept kept, Known known) {
    return known.classes().stream()
        .filter(each -> each.number() == kept.classNumber())
        .findFirst()
        .orElseThrow();
  }

  private String describe(Kept kept) {
    Version old = kept.version();
    return old.path() == null
        ? "the stored " + old.id()
        : "\"" + old.title() + "\" (served from " + old.path() + ")";
  }

  private String folderName() {
    return Objects.toString(requireNonNullElse(termFolder, folder).getFileName(), "class").strip();
  }

  private static String free(String wanted, List<String> taken) {
    return Words.freeName(wanted, name -> taken.stream().anyMatch(name::equalsIgnoreCase));
  }

  /** A line of YAML, in quotes of its own. */
  private static String line(String key, String value) {
    boolean plain = value.matches("(?i)(?!null$)[\\p{L}\\p{N}][\\p{L}\\p{N}_.-]*");
    return "'" + key + ": " + (plain ? value : Json.write(value).strip()) + "'";
  }
}
