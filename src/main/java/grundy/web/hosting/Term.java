package grundy.web.hosting;

import grundy.classroom.assignment.Assignment;
import grundy.classroom.assignment.Placement;
import grundy.classroom.assignment.TermFolder;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.store.history.Classes;
import grundy.web.Services;
import grundy.web.site.FileStamp;
import grundy.web.site.ProblemSet;
import grundy.web.site.Site;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The assignments that {@code serve --class} hosts, all for one class. They follow their files: a
 * change comes into force once it has lasted {@link HostedAssignment#QUIET}, and while a file is
 * broken its last good version stays.
 */
public final class Term {
  private static final Duration RETRY = Duration.ofSeconds(10);

  /** Reads an assignment's problems, in its order. */
  public interface ProblemReader {
    ProblemSet read(Assignment assignment) throws InterruptedException;
  }

  /** A file's stamp, since when it has had that, and whether that version has been read. */
  private record Seen(String stamp, Instant since, boolean read) {}

  final TermFolder folder;
  final Services services;
  final Site site;
  final String version;
  private final ProblemReader reader;
  private final Map<Path, Seen> seen = new ConcurrentHashMap<>();
  private final Map<Path, HostedAssignment> hosted = new ConcurrentHashMap<>();
  private final Map<Path, String> troubles = new ConcurrentSkipListMap<>();

  /** Reads the files, and throws unless one at least can be served. {@code version} is Grundy's. */
  public Term(TermFolder folder, ProblemReader reader, Services services, String version)
      throws InterruptedException {
    this.folder = folder;
    this.reader = reader;
    this.services = services;
    this.version = version;
    this.site = folder.isFolder() ? new Site("").ofTerm("") : new Site("");
    List<Path> files = folder.files();
    files.forEach(
        file -> seen.put(file, new Seen(FileStamp.of(List.of(file)), Instant.now(), true)));
    for (Path file : files) {
      take(file);
    }
    // A file that says its class may have shown whose the others are.
    for (Path file : hosted.isEmpty() ? List.<Path>of() : List.copyOf(troubles.keySet())) {
      take(file);
    }
    if (hosted.isEmpty()) {
      throw new UnusableInputException(
          troubles.isEmpty()
              ? folder.typed()
                  + " holds no YAML file with the key problems, in it or one level down; name an assignment or its folder"
              : String.join("\n", troubles.values()));
    }
    troubles.values().forEach(trouble -> services.notes.accept("not served: " + trouble));
  }

  /** By deadline, and those without one last. There is always one. */
  List<HostedAssignment> all() {
    return hosted.values().stream()
        .sorted(
            Comparator.<HostedAssignment, Instant>comparing(
                    each -> Objects.requireNonNullElse(each.assignment.closes(), Instant.MAX))
                .thenComparing(each -> each.id))
        .toList();
  }

  /** For what concerns the whole class, such as its people. */
  HostedAssignment any() {
    return all().get(0);
  }

  /** "The class is algorithms, with 31 students." */
  public String describe() {
    HostedAssignment one = any();
    return "The class is %s, with %s%s."
        .formatted(
            one.history.classes().nameOfClass(one.key),
            Words.count(one.people.all().size(), "student"),
            folder.isFolder() ? " and " + Words.count(hosted.size(), "assignment") : "");
  }

  /** What is wrong with which file, as sentences for the teacher. */
  List<String> troubles() {
    return troubles.entrySet().stream()
        .map(
            each ->
                Words.sentenceEnd(each.getValue())
                    + (hosted.containsKey(each.getKey())
                        ? " Its last good version stays."
                        : " It is not served."))
        .toList();
  }

  /** Whether some file has never been served, so that the term's marks may lack an assignment. */
  boolean lacksAssignment() {
    return !hosted.keySet().containsAll(troubles.keySet());
  }

  /** Whether the file has an edit that is about to come into force. */
  boolean isChanging(Path file) {
    Seen last = seen.get(file);
    return last != null && !(last.read() && last.stamp().equals(FileStamp.of(List.of(file))));
  }

  /** The other assignments that have this problem. */
  Stream<HostedAssignment> othersWith(String problem, HostedAssignment here) {
    return hosted.values().stream()
        .filter(other -> !other.key.equals(here.key) && other.problems.find(problem).isPresent());
  }

  /** Works out what the teacher's pages show, before a request has to wait for it. */
  void prepare() {
    all().forEach(each -> each.scoreboard.ranking());
    for (HostedAssignment each : all()) {
      each.scoreboard.ranking().forEach(row -> row.cells().forEach(each.scoreboard::failingInput));
    }
  }

  void look() throws InterruptedException {
    Set<Path> files = new TreeSet<>(folder.files());
    files.addAll(seen.keySet());
    for (Path file : files) {
      String stamp = FileStamp.of(List.of(file));
      Seen last = seen.get(file);
      if (last == null || !last.stamp().equals(stamp)) {
        seen.put(file, new Seen(stamp, Instant.now(), false));
      } else if (last.read()
          ? troubles.containsKey(file) && hasLasted(last, RETRY)
          : hasLasted(last, HostedAssignment.QUIET)) {
        String before = troubles.get(file);
        take(file);
        seen.put(file, new Seen(stamp, Instant.now(), true));
        Optional.ofNullable(troubles.get(file))
            .filter(now -> !now.equals(before))
            .ifPresent(services.notes);
      }
    }
  }

  private static boolean hasLasted(Seen state, Duration time) {
    return !Instant.now().isBefore(state.since().plus(time));
  }

  private void take(Path file) throws InterruptedException {
    HostedAssignment old = hosted.get(file);
    try {
      if (Files.notExists(file) && folder.isFolder() && (old == null || hosted.size() > 1)) {
        Optional.ofNullable(hosted.remove(file)).ifPresent(HostedAssignment::close);
      } else if (old != null || folder.isAssignment(file)) {
        Assignment assignment = folder.read(file);
        if (old == null || !assignment.equals(old.written)) {
          open(file, assignment, old);
        }
      }
      troubles.remove(file);
    } catch (UnusableInputException | JudgeFaultException | UncheckedIOException e) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      troubles.put(file, Reasons.of(e));
    }
  }

  private void open(Path file, Assignment assignment, @Nullable HostedAssignment old)
      throws InterruptedException {
    ProblemSet problems = reader.read(assignment);
    Placement placement = new Placement(assignment, file, folder.shown(file), problems.ids());
    Optional<HostedAssignment> twin =
        hosted.values().stream()
            .filter(each -> each.id.equals(placement.id()) && !each.file.equals(file))
            .findAny();
    if (twin.isPresent() && Files.exists(twin.get().file)) {
      throw new UnusableInputException(
          "%s has the id %s, as %s has; give it an id of its own"
              .formatted(folder.shown(file), placement.id(), folder.shown(twin.get().file)));
    }
    if (old != null && old.id.equals(placement.id()) && old.isReplacedBy(assignment, problems)) {
      throw new UnusableInputException(
          "%s looks like another assignment under the id %s, which has work; give it a new id, or restart the server if this is an edit"
              .formatted(folder.shown(file), old.id));
    }
    Classes classes = services.storage.history().classes();
    placement.within(folder, hosted.isEmpty() ? null : classes.nameOfClass(any().key));
    List<String> notes = new ArrayList<>();
    String key = placement.settle(classes, notes::add);
    HostedAssignment fresh =
        new HostedAssignment(this, file, assignment, placement.id(), key, problems);
    // The old version must not store a result after the new one has queued its regradings.
    Stream.concat(Stream.ofNullable(old), twin.stream()).forEach(HostedAssignment::close);
    fresh.open(notes);
    hosted.put(file, fresh);
    twin.ifPresent(moved -> hosted.remove(moved.file));
  }
}
