package grundy.web;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import grundy.engine.judge.Grader;
import grundy.games.Catalog;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The problems of a server, in order. Fill it before the server starts. */
public final class ProblemSet {
  /** Reads a problem from its files, as they are now. */
  public interface Loader {
    Served load() throws InterruptedException;
  }

  record Unreadable(String name, String reason) {}

  private final Grader grader;
  private final Map<String, Served> byId = new LinkedHashMap<>();
  private final Map<String, Loader> loaders = new HashMap<>();
  private final List<Unreadable> unreadable = new ArrayList<>();

  public ProblemSet(Grader grader) {
    this.grader = grader;
  }

  public Served add(Loader loader) throws InterruptedException {
    Served served = loader.load();
    grader.add(served.problem());
    synchronized (this) {
      byId.put(served.id(), served);
      loaders.put(served.id(), loader);
    }
    return served;
  }

  public void addUnreadable(String name, String reason) {
    unreadable.add(new Unreadable(name, reason));
  }

  /** If the files cannot be read now, this throws and the problem stays as it was. */
  void reload(String id) throws InterruptedException {
    add(loaderOf(id));
  }

  private synchronized Loader loaderOf(String id) {
    return requireNonNull(loaders.get(id));
  }

  synchronized List<Served> all() {
    return List.copyOf(byId.values());
  }

  public synchronized Set<String> ids() {
    return Set.copyOf(byId.keySet());
  }

  List<Unreadable> unreadable() {
    return unreadable;
  }

  public synchronized Optional<Served> find(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  Served get(String id) {
    return find(id).orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "There is no such problem."));
  }

  /** The one that the request's path names. */
  Served of(Context request) {
    return get(request.pathParam("id"));
  }

  /** By its id, or by any other name that only one problem has. */
  Served named(String name) {
    Optional<Served> exact = find(name);
    if (exact.isPresent()) {
      return exact.get();
    }
    List<Served> matches =
        all().stream()
            .filter(
                each ->
                    each.title().equalsIgnoreCase(name)
                        || each.problem().id().equals(name)
                        || each.word().equals(name))
            .toList();
    if (matches.isEmpty()) {
      try {
        return get(Catalog.named(name).id());
      } catch (UnusableInputException | Refusal unknown) {
        matches = all();
      }
    } else if (matches.size() == 1) {
      return matches.get(0);
    }
    throw new Refusal(
        Refusal.BAD_REQUEST,
        "No one problem here is called "
            + Words.abridge(name, 80)
            + ". Use one of these ids: "
            + Words.abridge(matches.stream().map(Served::id).collect(joining(", ")), 600));
  }

  public boolean hasBuiltIn() {
    return all().stream().anyMatch(each -> each.builtIn() != null);
  }
}
