package grundy.web;

import static grundy.web.Route.Access.TEACHER;

import grundy.classroom.ClassList;
import grundy.io.Encoding;
import grundy.store.history.People.Admitted;
import grundy.store.history.People.Newcomer;
import grundy.store.history.People.Student;
import grundy.web.Site.Section;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The teacher's dealings with people: adding them, their keys, their time and their submissions.
 */
record PeopleRoutes(Site site, HostedClass hosted) {
  private static final int MAX_EXTRA_MINUTES = 1_000_000;

  record Known(long number, String name, @Nullable String id, int extraMinutes) {}

  /** {@code present} names those who were not added, since they are in the class already. */
  record Imported(List<Admitted> added, List<String> present) {}

  record Page(Student student, boolean hasDeadline, SubmissionList.View submissions) {}

  List<Route> routes() {
    return List.of(
        Route.get(
            "/api/people",
            TEACHER,
            request ->
                Site.json(
                    request,
                    hosted.people.all().stream()
                        .map(
                            each ->
                                new Known(
                                    each.number(), each.name(), each.id(), each.extraMinutes()))
                        .toList())),
        Route.post("/api/people", TEACHER, this::add),
        Route.post("/api/people/csv", TEACHER, this::addAll),
        Route.post(
            "/api/people/{number}/key",
            TEACHER,
            request -> Site.json(request, hosted.people.replaceKey(student(request)))),
        Route.put("/api/people/{number}/extension", TEACHER, this::extend),
        Route.get("/class/people/{number}", TEACHER, this::show));
  }

  private void add(Context request) throws IOException {
    Body body = new Body(request, "Send a JSON object with name, and id if there is one.");
    Newcomer newcomer = ClassList.newcomer(body.text("name"), body.optional("id").orElse(""));
    Admitted added =
        hosted.people.add(List.of(newcomer)).stream()
            .findFirst()
            .orElseThrow(
                () ->
                    new Refusal(
                        Refusal.CONFLICT,
                        "Someone has the id "
                            + newcomer.id()
                            + " already. If they have lost their link, replace it."));
    Site.json(request.status(HttpStatus.CREATED), added);
  }

  /**
   * The same list may be sent again with more people in it. Without an id, a name tells who is
   * there.
   */
  private synchronized void addAll(Context request) throws IOException {
    List<Student> known = hosted.people.all();
    Set<String> names = known.stream().map(Student::name).collect(Collectors.toSet());
    Set<String> ids =
        known.stream().flatMap(each -> Stream.ofNullable(each.id())).collect(Collectors.toSet());
    List<Newcomer> fresh = new ArrayList<>();
    List<String> present = new ArrayList<>();
    for (Newcomer each :
        ClassList.read(Body.file(request), Encoding.named(request.queryParam("encoding")))) {
      if (each.id() == null ? names.contains(each.name()) : ids.contains(each.id())) {
        present.add(each.name());
      } else {
        fresh.add(each);
      }
    }
    Site.json(request.status(HttpStatus.CREATED), new Imported(hosted.people.add(fresh), present));
  }

  private void extend(Context request) throws IOException {
    String shape = "Send a JSON object with minutes, from 0 to " + MAX_EXTRA_MINUTES + ".";
    int minutes =
        new Body(request, shape)
            .optional("minutes")
            .filter(text -> text.matches("\\d{1,7}"))
            .map(Integer::parseInt)
            .filter(number -> number <= MAX_EXTRA_MINUTES)
            .orElseThrow(() -> new Refusal(Refusal.BAD_REQUEST, shape));
    hosted.people.extend(student(request), minutes);
    request.status(HttpStatus.NO_CONTENT);
  }

  private void show(Context request) {
    Student student = student(request);
    SubmissionList.View submissions =
        new SubmissionList(site, hosted.problems, hosted.history)
            .asked(request, hosted.viewerOf(student));
    site.page(
        request,
        student.name(),
        Section.CLASS,
        "person",
        new Page(student, hosted.assignment.closes() != null, submissions));
  }

  private Student student(Context request) {
    return Optional.of(request.pathParam("number"))
        .filter(number -> number.matches("\\d{1,18}"))
        .flatMap(number -> hosted.people.find(Long.parseLong(number)))
        .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "There is no such person."));
  }
}
