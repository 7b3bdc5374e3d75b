package grundy.web;

import static grundy.web.site.Route.Access.CLOSED;
import static grundy.web.site.Route.Access.HINTS;
import static grundy.web.site.Route.Access.OPEN;

import grundy.engine.GraderPool;
import grundy.formats.statement.Statement;
import grundy.games.CatalogProblem;
import grundy.games.course.Lesson;
import grundy.games.course.Primer;
import grundy.games.course.Starter;
import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import grundy.store.history.History;
import grundy.web.http.Refusal;
import grundy.web.site.Listed;
import grundy.web.site.ProblemSet;
import grundy.web.site.Route;
import grundy.web.site.Served;
import grundy.web.site.Site;
import grundy.web.site.Site.Section;
import grundy.web.site.StatementView;
import grundy.web.site.Viewer;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A problem's page with its help, and the primer. */
record ProblemPages(Site site, ProblemSet problems, History history, GraderPool graders) {
  record Hint(String address, int number, String depth) {}

  record Workspace(
      String id,
      String address,
      Listed problem,
      String eyebrow,
      @Nullable Listed previous,
      @Nullable Listed next,
      String statement,
      boolean builtIn,
      boolean tested,
      boolean stresses,
      boolean seesSolutions,
      boolean seesHints,
      List<Hint> hints,
      String starter,
      String sample) {}

  record Editorial(String id, String html) {}

  /** {@code html} is the class comment, which is written in HTML. */
  record Reference(String html, String source) {}

  record Article(String title, String html) {}

  private static final List<String> HINT_DEPTHS =
      List.of("A nudge", "A step further", "Nearly the idea");
  private static final Pattern CLASS_COMMENT = Pattern.compile("(?ms)^/\\*\\*(.*?)\\*/\n");
  private static final String CODE_TAG = "\\{@code ([^}]*)\\}";
  private static final int MAX_SAMPLE_BYTES = 1 << 16;
  private static final String PLAIN_STARTER =
      """
      import java.io.*;
      import java.util.*;

      public class Solution {
          public static void main(String[] args) throws IOException {
              BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
              // Read the input, and print the answer.
          }
      }
      """;

  private static final String TESTED_STARTER =
      "// Write your classes here, or press Submit files.\n";

  List<Route> routes() {
    PlayPages play = new PlayPages(site);
    return List.of(
        Route.get("/api/problems", OPEN, this::list),
        Route.get("/primer", OPEN, this::primer),
        Route.get("/problems/{id}", OPEN, this::workspace),
        Route.get("/problems/{id}/files/<name>", OPEN, this::file),
        Route.get("/problems/{id}/hints/{number}", HINTS, this::hint),
        Route.get("/problems/{id}/editorial", CLOSED, this::editorial),
        Route.get("/problems/{id}/reference", CLOSED, this::reference),
        Route.post(
            "/problems/{id}/play",
            OPEN,
            request -> play.play(request, problems.of(request).course())));
  }

  private void list(Context request) {
    problems.lookForNew();
    Site.json(request, Listed.all(problems, history, Viewer.of(request)));
  }

  private void workspace(Context request) {
    Served served = problems.of(request);
    Viewer viewer = Viewer.of(request);
    List<Listed> all = Listed.all(problems, history, viewer);
    int at = all.stream().map(Listed::id).toList().indexOf(served.id());
    String address = all.get(at).address();
    CatalogProblem builtIn = served.builtIn();
    boolean tested = served.problem().tests().isPresent();
    Workspace view =
        new Workspace(
            served.id(),
            address,
            all.get(at),
            builtIn == null || viewer.role() != Viewer.Role.OWNER ? "" : builtIn.heading(),
            at == 0 ? null : all.get(at - 1),
            at + 1 == all.size() ? null : all.get(at + 1),
            served
                .own()
                .map(
                    own ->
                        site.render(
                            "statement",
                            StatementView.of(served, own, viewer, problems.obstacle(served.id()))))
                .orElseGet(() -> Lesson.of(served.course()).statement().html()),
            builtIn != null,
            tested,
            served.canBeStressed() && graders.local().isPresent(),
            viewer.seesSolutions(),
            viewer.seesHints(),
            IntStream.range(0, viewer.seesHints() ? Lesson.HINTS : 0)
                .mapToObj(index -> new Hint(address, index + 1, HINT_DEPTHS.get(index)))
                .toList(),
            tested
                ? TESTED_STARTER
                : builtIn == null ? PLAIN_STARTER : Starter.of(builtIn).source(),
            builtIn == null
                ? firstSample(served, viewer)
                : Lesson.of(builtIn).sample().input().text());
    site.page(request, served.title(), Section.WORKSPACE, "workspace", view);
    if (viewer.role() == Viewer.Role.OWNER) {
      graders.prepare(served.defaultOptions());
    }
  }

  /** Empty where it is long, or cannot be read, which the statement says. */
  private static String firstSample(Served served, Viewer viewer) {
    try {
      return served.samples().stream()
          .limit(1)
          .map(
              sample ->
                  viewer.isStudent() ? served.shownInput(sample) : sample.data().get().input())
          .filter(input -> input.length() <= MAX_SAMPLE_BYTES)
          .map(Bytes::text)
          .findFirst()
          .orElse("");
    } catch (UnusableInputException | UncheckedIOException e) {
      return "";
    }
  }

  /** A statement's PDF or picture. No other file of a problem can be named. */
  private void file(Context request) throws IOException {
    String name = request.pathParam("name");
    Path file =
        problems
            .of(request)
            .own()
            .filter(own -> Statement.of(own, Viewer.of(request).seesReadme()).offers(name))
            .map(own -> own.folder().file(name))
            .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "There is no such file."));
    String type = Statement.mediaType(name);
    if (type.contains("svg")) {
      // Opened by itself, it would be a page of this site.
      request.header(
          "Content-Security-Policy",
          "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:");
    }
    request.contentType(type).result(Files.newInputStream(file));
  }

  /** Help is fetched when it is asked for, so that no search of the page can spoil a problem. */
  private void hint(Context request) {
    String number = request.pathParam("number");
    if (!number.matches("[1-" + Lesson.HINTS + "]")) {
      throw new Refusal(Refusal.NOT_FOUND, "A problem has " + Lesson.HINTS + " hints.");
    }
    Site.html(
        request,
        Lesson.of(problems.of(request).course()).hints().get(Integer.parseInt(number) - 1).html());
  }

  /** The problem whose solution is about to be shown, which is put on record for a student. */
  private CatalogProblem solutionOf(Context request) {
    CatalogProblem problem = problems.of(request).course();
    Viewer viewer = Viewer.of(request);
    if (viewer.isStudent()) {
      history.of(viewer.account()).secrets().noteSolutionSeen(problem.id());
    }
    return problem;
  }

  private void editorial(Context request) {
    CatalogProblem problem = solutionOf(request);
    site.fragment(
        request, "editorial", new Editorial(problem.id(), Lesson.of(problem).editorial().html()));
  }

  private void reference(Context request) {
    Matcher comment = CLASS_COMMENT.matcher(solutionOf(request).referenceSource());
    String html =
        comment.find()
            ? "<p>"
                + comment
                    .group(1)
                    .replaceAll("(?m)^ \\*", "")
                    .replaceAll(CODE_TAG, "<code>$1</code>")
            : "";
    site.fragment(
        request,
        "reference",
        new Reference(html, comment.replaceFirst("").replaceAll(CODE_TAG, "$1")));
  }

  private void primer(Context request) {
    site.page(
        request,
        Primer.TITLE,
        Section.PRIMER,
        "primer",
        new Article(Primer.TITLE, Primer.text().html()));
  }
}
