package grundy.web;

import static grundy.web.site.Route.Access.OPEN;
import static java.util.Objects.requireNonNullElse;

import grundy.io.Words;
import grundy.store.history.Drafts;
import grundy.store.history.Drafts.Draft;
import grundy.store.history.History;
import grundy.store.history.HistoryEntry;
import grundy.web.http.Body;
import grundy.web.http.Refusal;
import grundy.web.site.ProblemSet;
import grundy.web.site.Route;
import grundy.web.site.Site;
import grundy.web.site.Viewer;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads and saves what is in a problem's editor and input box. */
record DraftRoutes(Site site, ProblemSet problems, History history) {
  record Current(@Nullable String text, String revision) {}

  record Earlier(String address, String what, String when, String replacedBy, String start) {
    static Earlier of(String list, Draft draft) {
      return new Earlier(
          list + "/" + draft.id(),
          draft.kind().equals("source") ? "Code" : "Input",
          HistoryEntry.localTime(draft.savedAt()),
          requireNonNullElse(draft.replacedBy(), ""),
          Words.abridge(draft.text(), PREVIEW_CHARACTERS));
    }
  }

  record EarlierList(List<Earlier> drafts) {
    boolean any() {
      return !drafts.isEmpty();
    }
  }

  private static final int MAX_LABEL_CHARACTERS = 120;
  private static final int PREVIEW_CHARACTERS = 3_000;

  List<Route> routes() {
    return List.of(
        Route.get("/problems/{id}/drafts/{kind}", OPEN, this::read),
        Route.put("/problems/{id}/drafts/{kind}", OPEN, this::save),
        Route.get("/problems/{id}/earlier-drafts", OPEN, this::listEarlier),
        Route.get("/problems/{id}/earlier-drafts/{number}", OPEN, this::readEarlier));
  }

  /** An editor that has no draft yet holds the last submission. */
  private void read(Context request) {
    History own = own(request);
    String problem = problems.of(request).id();
    String kind = kind(request);
    // With a package's included files, what was compiled may be the problem's own.
    boolean submitted =
        kind.equals("source") && problems.of(request).problem().rules().includedSources().isEmpty();
    Site.json(
        request,
        own.drafts()
            .current(problem, kind)
            .map(draft -> new Current(draft.text(), draft.revision()))
            .orElseGet(() -> new Current(submitted ? lastSubmitted(own, problem) : null, "")));
  }

  private static @Nullable String lastSubmitted(History own, String problem) {
    return own.list(problem, 0, 1).stream()
        .flatMap(entry -> own.find(entry.id()).stream())
        .filter(last -> last.sources().size() == 1)
        .map(last -> last.sources().get(0).text())
        .findFirst()
        .orElse(null);
  }

  private void save(Context request) throws IOException {
    Body body =
        new Body(request, "Send a JSON object with the strings account, text, revision and base.");
    if (!body.text("account").equals(Viewer.of(request).key())) {
      throw new Refusal(
          Refusal.CONFLICT,
          "Someone else has signed in in this browser. Open your own link again.");
    }
    own(request)
        .drafts()
        .save(
            problems.of(request).id(),
            kind(request),
            new Drafts.Change(
                body.text("text"),
                label(body.text("revision")),
                body.text("base"),
                body.optional("replacedBy").map(DraftRoutes::label).orElse(null),
                body.optional("leftOver").isPresent()))
        .ifPresent(
            conflict -> request.header("Draft-Conflict", conflict.name().toLowerCase(Locale.ROOT)));
    // 202 tells the browser to keep its copy.
    request.status(history.isOnDisk() ? HttpStatus.NO_CONTENT : HttpStatus.ACCEPTED);
  }

  private void listEarlier(Context request) {
    List<Earlier> drafts =
        earlier(request).stream().map(draft -> Earlier.of(request.path(), draft)).toList();
    site.fragment(request, "earlier-drafts", new EarlierList(drafts));
  }

  private void readEarlier(Context request) {
    Site.json(
        request,
        earlier(request).stream()
            .filter(draft -> Long.toString(draft.id()).equals(request.pathParam("number")))
            .findFirst()
            .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "There is no such draft.")));
  }

  private List<Draft> earlier(Context request) {
    return own(request).drafts().earlier(problems.of(request).id());
  }

  private History own(Context request) {
    return history.of(Viewer.of(request).account());
  }

  private static String kind(Context request) {
    String kind = request.pathParam("kind");
    if (!kind.equals("source") && !kind.equals("input")) {
      throw new Refusal(Refusal.NOT_FOUND, "A draft is a source or an input.");
    }
    return kind;
  }

  private static String label(String text) {
    return Words.abridge(text, MAX_LABEL_CHARACTERS);
  }
}
