package grundy.web.hosting;

import static grundy.web.site.Route.Access.TEACHER;
import static java.util.Objects.requireNonNullElse;

import grundy.classroom.Mark;
import grundy.classroom.assignment.Adjustment;
import grundy.classroom.assignment.Points;
import grundy.classroom.lists.ClassList;
import grundy.classroom.lists.Enrolment;
import grundy.io.Encoding;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.store.history.Correction;
import grundy.store.history.People.Admitted;
import grundy.store.history.People.Details;
import grundy.store.history.People.Entry;
import grundy.store.history.People.Student;
import grundy.web.SubmissionList;
import grundy.web.http.Body;
import grundy.web.http.Refusal;
import grundy.web.site.Route;
import grundy.web.site.Served;
import grundy.web.site.Site;
import grundy.web.site.Site.Section;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The teacher's dealings with people: adding, correcting and removing them, their keys, their time
 * and their submissions.
 */
record PeopleRoutes(Site site, HostedAssignment hosted) {
  private static final int MAX_EXTRA_MINUTES = 1_000_000;

  /** {@code present} names those who were in the class, and {@code corrected} some of them. */
  record Imported(List<Admitted> added, List<String> present, List<String> corrected) {}

  record Page(
      String title,
      Student student,
      boolean removed,
      boolean hasDeadline,
      List<MarkForm> marks,
      SubmissionList.View submissions) {}

  record MarkForm(
      long person,
      String problem,
      String title,
      String now,
      String explanation,
      String points,
      String comment) {}

  List<Route> routes() {
    return List.of(
        Route.get("/api/people", TEACHER, request -> Site.json(request, hosted.people.all())),
        Route.post("/api/people", TEACHER, alone(this::add)),
        Route.post("/api/people/csv", TEACHER, alone(this::addAll)),
        Route.patch("/api/people/{number}", TEACHER, alone(this::correct)),
        Route.delete("/api/people/{number}", TEACHER, alone(this::remove)),
        Route.post("/api/people/{number}/return", TEACHER, alone(this::takeBack)),
        Route.post(
            "/api/people/{number}/key",
            TEACHER,
            request -> Site.json(request, hosted.people.replaceKey(student(request)))),
        Route.put("/api/people/{number}/extension", TEACHER, this::extend),
        Route.put("/api/people/{number}/override", TEACHER, this::override),
        Route.delete(
            "/api/people/{number}/override",
            TEACHER,
            request ->
                store(
                    request,
                    hosted.problems.named(Body.parameter(request, "problem")),
                    Correction.NONE)),
        Route.get("/class/people/{number}", TEACHER, this::show));
  }

  /**
   * Each change of the class's people looks at the others first, whichever assignment it came by.
   */
  private Handler alone(Handler change) {
    return request -> {
      synchronized (hosted.term) {
        change.handle(request);
      }
    };
  }

  private void add(Context request) throws IOException {
    Body body = new Body(request, "Send a JSON object with name, and id or email if there is one.");
    Details who =
        ClassList.details(
            body.text("name"), body.given("id").orElse(""), body.given("email").orElse(""));
    List<Student> members = hosted.people.all();
    refuseClash(who, members, " If they have lost their link, replace it.");
    if (Enrolment.repeats(who, members)) {
      throw new Refusal(
          Refusal.CONFLICT,
          who.name()
              + " is in the class already. To add another of that name, give an id or an e-mail address.");
    }
    Entry entry = new Entry(Enrolment.returning(who, hosted.people.removed()).orElse(null), who);
    Site.json(request.status(HttpStatus.CREATED), hosted.people.enrol(List.of(entry)).get(0));
  }

  /** The same list may be sent again, with corrections and with more people. */
  private void addAll(Context request) throws IOException {
    byte[] file = Body.table(request);
    Encoding encoding = Encoding.named(request.queryParam("encoding"));
    Enrolment.Changes changes;
    try {
      changes =
          Enrolment.of(
              ClassList.read(file, encoding), hosted.people.all(), hosted.people.removed());
    } catch (UnusableInputException e) {
      throw new UnusableInputException("Nobody was added or changed: " + Reasons.of(e) + ".", e);
    }
    Site.json(
        request.status(HttpStatus.CREATED),
        new Imported(
            hosted.people.enrol(changes.entries()), changes.present(), changes.corrected()));
  }

  private void correct(Context request) throws IOException {
    Student student = student(request);
    String shape = "Send a JSON object with name, id or email. An empty id or email deletes it.";
    Body body = new Body(request, shape);
    if (Stream.of("name", "id", "email").map(body::given).allMatch(Optional::isEmpty)) {
      throw new Refusal(Refusal.BAD_REQUEST, shape);
    }
    Details who =
        ClassList.details(
            body.given("name").orElse(student.name()),
            body.given("id").orElse(requireNonNullElse(student.id(), "")),
            body.given("email").orElse(requireNonNullElse(student.email(), "")));
    refuseClash(
        who,
        hosted.people.all().stream().filter(each -> each.number() != student.number()).toList(),
        "");
    hosted.people.enrol(List.of(new Entry(student.number(), who)));
    request.status(HttpStatus.NO_CONTENT);
  }

  private void remove(Context request) {
    hosted.people.remove(student(request));
    request.status(HttpStatus.NO_CONTENT);
  }

  private void takeBack(Context request) {
    Student student = removed(request).orElseThrow(PeopleRoutes::nobody);
    refuseClash(student.details(), hosted.people.all(), " Correct or remove them first.");
    Site.json(
        request,
        hosted.people.enrol(List.of(new Entry(student.number(), student.details()))).get(0));
  }

  private static void refuseClash(Details who, List<Student> others, String cure) {
    Enrolment.clash(who, others)
        .ifPresent(
            reason -> {
              throw new Refusal(Refusal.CONFLICT, reason + cure);
            });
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

  private void override(Context request) throws IOException {
    String shape = "Send a JSON object with problem, and points or comment.";
    Body body = new Body(request, shape);
    if (body.given("points").isEmpty() && body.given("comment").isEmpty()) {
      throw new Refusal(Refusal.BAD_REQUEST, shape);
    }
    Served served = hosted.problems.named(body.text("problem"));
    String points = body.given("points").orElse("").strip();
    store(
        request,
        served,
        Adjustment.correction(points, body.given("comment").orElse(""), mostFor(served.id())));
  }

  private void store(Context request, Served served, Correction correction) {
    hosted.history.markRecords().correct(student(request).number(), served.id(), correction);
    request.status(HttpStatus.NO_CONTENT);
  }

  private BigDecimal mostFor(String problem) {
    return hosted
        .assignment
        .problems()
        .get(hosted.problems.all().stream().map(Served::id).toList().indexOf(problem))
        .points();
  }

  private MarkForm formOf(Student student, Mark mark) {
    Correction word = mark.adjustment().correction();
    return new MarkForm(
        student.number(),
        mark.problem(),
        hosted.problems.get(mark.problem()).title(),
        Points.outOf(mark.points(), mark.most()),
        mark.adjustment().with(new Correction(word.points(), "")).explanation(mark.earned()),
        Points.cell(word.points()),
        word.comment());
  }

  private void show(Context request) {
    Optional<Student> removed = removed(request);
    Student student = removed.orElseGet(() -> student(request));
    SubmissionList.View submissions =
        new SubmissionList(site, hosted.problems, hosted.history)
            .asked(request, hosted.viewerOf(student));
    site.page(
        request,
        student.name(),
        Section.CLASS,
        "person",
        new Page(
            hosted.assignment.title(),
            student,
            removed.isPresent(),
            hosted.assignment.closes() != null,
            hosted.scoreboard.rowOf(student).marks().stream()
                .map(mark -> formOf(student, mark))
                .toList(),
            submissions));
  }

  private Student student(Context request) {
    return Site.numberInPath(request, "number")
        .flatMap(hosted.people::find)
        .orElseThrow(PeopleRoutes::nobody);
  }

  private Optional<Student> removed(Context request) {
    return Site.numberInPath(request, "number").flatMap(hosted.people::findRemoved);
  }

  private static Refusal nobody() {
    return new Refusal(Refusal.NOT_FOUND, "There is no such person.");
  }
}
