package grundy.web.site;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import grundy.engine.judge.Grader;
import grundy.games.Catalog;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.web.http.Refusal;
import io.javalin.http.Context;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The problems of a server, in the order in which they were added. */
public final class ProblemSet {
  /** Reads a problem from its files, as they are now. */
  public interface Loader {
    Served load() throws InterruptedException;
  }

  /** A problem that has been found and not yet read. {@code word} is as in {@link Served}. */
  public record Source(String word, List<Path> files, Loader loader) {}

  public record Unreadable(String name, String reason) {}

  private final Grader grader;
  private final Duration quiet;
  private final Map<String, LiveProblem> byId = new LinkedHashMap<>();
  private volatile Newcomers newcomers = new Newcomers(List::of, note -> {});

  /**
   * A change of a problem's files comes into force once they have been {@code quiet} so long.
   * Without such a time, every request about a problem looks at its files.
   */
  public ProblemSet(Grader grader, Duration quiet) {
    this.grader = grader;
    this.quiet = quiet;
  }

  /** The loader is called again when anything at or under {@code files} has changed. */
  public Served add(List<Path> files, Loader loader) throws InterruptedException {
    LiveProblem live = new LiveProblem(files, loader, grader);
    synchronized (this) {
      byId.put(live.served().id(), live);
    }
    return live.served();
  }

  /** Adds what the finder finds: now, and whenever a request wants the list or an unknown name. */
  public void follow(Supplier<List<Source>> finder, Consumer<String> notes)
      throws InterruptedException {
    newcomers = new Newcomers(finder, notes);
    newcomers.addTo(this);
  }

  /** Adds the problems that are new, or can be read at last. */
  public void lookForNew() {
    try {
      newcomers.addTo(this);
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
  }

  /** If the files cannot be read now, this throws and the problem stays as it was. */
  public void reload(String id) throws InterruptedException {
    live(id).reload();
  }

  /** Follows any change of the problem's files. */
  public void look(String id) throws InterruptedException {
    live(id).look(quiet);
  }

  /** Why the problem cannot be graded, as of the last look. It may name a hidden case. */
  public Optional<String> obstacle(String id) {
    return find(id).flatMap(served -> live(id).obstacle());
  }

  private synchronized LiveProblem live(String id) {
    return requireNonNull(byId.get(id));
  }

  private Served asked(Served served) {
    try {
      if (quiet.isZero()) {
        look(served.id());
      }
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
    return get(served.id());
  }

  public synchronized List<Served> all() {
    return byId.values().stream().map(LiveProblem::served).toList();
  }

  public synchronized Set<String> ids() {
    return Set.copyOf(byId.keySet());
  }

  public List<Unreadable> unreadable() {
    return newcomers.unreadable();
  }

  public synchronized Optional<Served> find(String id) {
    return Optional.ofNullable(byId.get(id)).map(LiveProblem::served);
  }

  public Served get(String id) {
    return find(id).orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "There is no such problem."));
  }

  /** The one that the request's path names. */
  public Served of(Context request) {
    String id = request.pathParam("id");
    lookForNewUnlessKnown(id);
    return asked(get(id));
  }

  private void lookForNewUnlessKnown(String id) {
    if (find(id).isEmpty()) {
      lookForNew();
    }
  }

  /** By its id, or by any other name that only one problem has. */
  public Optional<Served> findNamed(String name) {
    return Optional.of(matching(name))
        .filter(matches -> matches.size() == 1)
        .map(matches -> matches.get(0));
  }

  private List<Served> matching(String name) {
    if (name.isEmpty() || find(name).isPresent()) {
      return find(name).stream().toList();
    }
    List<Served> matches =
        all().stream()
            .filter(
                each ->
                    each.title().equalsIgnoreCase(name)
                        || each.problem().id().equals(name)
                        || each.word().equals(name))
            .toList();
    try {
      return matches.isEmpty() ? find(Catalog.named(name).id()).stream().toList() : matches;
    } catch (UnusableInputException unknown) {
      return List.of();
    }
  }

  /** As {@link #findNamed}, or a refusal that lists the ids. */
  public Served named(String name) {
    lookForNewUnlessKnown(name);
    List<Served> matches = matching(name);
    if (matches.size() == 1) {
      return asked(matches.get(0));
    }
    throw new Refusal(
        Refusal.BAD_REQUEST,
        "No one problem here is called "
            + Words.abridge(name, 80)
            + ". Use one of these ids: "
            + Words.abridge(
                (matches.isEmpty() ? all() : matches)
                    .stream().map(Served::id).collect(joining(", ")),
                600));
  }

  public boolean hasSeeded() {
    return all().stream().anyMatch(each -> each.problem().isSeeded());
  }
}
