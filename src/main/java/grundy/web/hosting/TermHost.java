package grundy.web.hosting;

import grundy.store.history.History.Destination;
import grundy.store.history.People.Student;
import grundy.web.Host;
import grundy.web.http.Body;
import grundy.web.http.Refusal;
import grundy.web.http.Token;
import grundy.web.site.Route;
import grundy.web.site.Site;
import grundy.web.site.Viewer;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The host of {@code serve --class}: a teacher, and students who each have one key for the term. It
 * finds the assignment that a request is about, and hands the request to that one's routes.
 */
public record TermHost(Term term, Token teacher) implements Host {
  private static final String ASSIGNMENT = "assignment";

  /** These are about the class, and any assignment answers them alike. */
  private static final Pattern OF_THE_CLASS =
      Pattern.compile("/api/people(/csv|/\\{number}(/key|/return)?)?|/decode|/primer");

  @Override
  public Site site() {
    return term.site;
  }

  @Override
  public Optional<Viewer> signIn(String key) {
    HostedAssignment any = term.any();
    Optional<Viewer> viewer =
        teacher.is(key) ? Optional.of(any.teacher()) : any.people.withKey(key).map(any::viewerOf);
    return term.folder.isFolder() ? viewer.map(Viewer::ofTerm) : viewer;
  }

  @Override
  public void followAssignments() throws InterruptedException {
    term.look();
    term.prepare();
  }

  @Override
  public List<Route> routes() {
    TermPages pages = new TermPages(term);
    List<Route> routes = new ArrayList<>(pages.routes());
    for (Route route : term.any().routes()) {
      routes.add(
          new Route(
              route.method(),
              route.path(),
              route.access(),
              request -> {
                HostedAssignment about = request.attribute(ASSIGNMENT);
                Handler handler = about == null ? pages::firstPage : about.handlerOf(route);
                handler.handle(request);
              }));
    }
    return routes;
  }

  @Override
  public Viewer viewerFor(Route route, Context request, Viewer signedIn) throws IOException {
    boolean refused = route.access() == Route.Access.TEACHER && signedIn.isStudent();
    if (refused || !term.any().answers(route)) {
      return signedIn;
    }
    String named = Body.parameter(request, ASSIGNMENT);
    if (named.isEmpty() && route.path().equals("/") && term.folder.isFolder()) {
      return signedIn;
    }
    // A single assignment shows a countdown. In a term, one that has not opened is not even named.
    List<HostedAssignment> reachable =
        term.all().stream()
            .filter(each -> each.hasOpened() || !signedIn.isStudent() || !term.folder.isFolder())
            .toList();
    boolean aboutSubmission = route.path().matches("(/api)?/submissions/\\{id}.*");
    Optional<Destination> sent = aboutSubmission ? destinationOf(request) : Optional.empty();
    Optional<String> inPath =
        route.path().matches("(/api)?/problems/\\{id}.*")
            ? Optional.of(request.pathParam("id"))
            : sent.map(Destination::problem);
    String problem = inPath.isPresent() ? inPath.get() : Body.parameter(request, "problem");
    HostedAssignment about =
        aboutSubmission ? sentTo(reachable, sent) : choose(reachable, named, route, problem);
    request.attribute(ASSIGNMENT, about);
    if (!signedIn.isStudent()) {
      return about.teacher();
    }
    Student student =
        about
            .people
            .find(signedIn.account().person())
            .orElseThrow(() -> new Refusal(Refusal.FORBIDDEN, "You are not in this class."));
    // Only the path binds a request to one problem: a query and a body can name two.
    return about.viewerOf(
        student,
        inPath
            .flatMap(about.problems::find)
            .map(served -> Set.of(served.id()))
            .orElseGet(about.problems::ids));
  }

  private Optional<Destination> destinationOf(Context request) {
    return Site.numberInPath(request, "id").flatMap(term.services.storage.history()::destinationOf);
  }

  private static HostedAssignment sentTo(
      List<HostedAssignment> reachable, Optional<Destination> sent) {
    String key = sent.map(Destination::assignment).orElse(null);
    return reachable.stream()
        .filter(each -> reachable.size() == 1 || each.key.equals(key))
        .findAny()
        .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "There is no such submission."));
  }

  private static HostedAssignment choose(
      List<HostedAssignment> reachable, String named, Route route, String problem) {
    List<HostedAssignment> meant =
        reachable.stream().filter(each -> named.isEmpty() || each.id.equals(named)).toList();
    if (meant.isEmpty()) {
      throw new Refusal(
          Refusal.NOT_FOUND,
          named.isEmpty() ? "No assignment has opened yet." : "There is no such assignment.");
    }
    meant = narrow(meant, each -> each.problems.findNamed(problem).isPresent());
    boolean submits =
        route.method().equals(HandlerType.POST) && route.path().equals("/api/submissions");
    if (submits) {
      meant = narrow(meant, each -> each.hasOpened() && !each.isOver());
    }
    if (meant.size() == 1 || OF_THE_CLASS.matcher(route.path()).matches()) {
      return meant.get(meant.size() - 1);
    }
    if (!problem.isEmpty() && meant.get(0).problems.findNamed(problem).isEmpty()) {
      throw new Refusal(Refusal.NOT_FOUND, "No assignment has this problem.");
    }
    String how = submits ? ", as with --assignment" : "";
    String ids = meant.stream().map(each -> each.id).collect(Collectors.joining(", "));
    throw new Refusal(
        Refusal.BAD_REQUEST, "Say which assignment is meant" + how + ": " + ids + ".");
  }

  /** Those that pass the test, if any do. */
  private static List<HostedAssignment> narrow(
      List<HostedAssignment> all, Predicate<HostedAssignment> test) {
    List<HostedAssignment> some = all.stream().filter(test).toList();
    return some.isEmpty() ? all : some;
  }
}
