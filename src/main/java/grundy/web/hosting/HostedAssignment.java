package grundy.web.hosting;

import grundy.classroom.Mark;
import grundy.classroom.Scoreboard;
import grundy.classroom.assignment.Assignment;
import grundy.classroom.assignment.Points;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.formats.statement.Statement;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.store.history.Account;
import grundy.store.history.History;
import grundy.store.history.MarkRecords;
import grundy.store.history.People;
import grundy.store.history.People.Student;
import grundy.store.history.Secrets;
import grundy.web.Audience;
import grundy.web.Services;
import grundy.web.SubmissionDispatcher;
import grundy.web.http.Refusal;
import grundy.web.site.ProblemSet;
import grundy.web.site.Route;
import grundy.web.site.Served;
import grundy.web.site.Site;
import grundy.web.site.Viewer;
import io.javalin.http.Handler;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One version of an assignment that is being served: who may see what of it, and how it is graded.
 */
public final class HostedAssignment implements Audience {
  /** How long files must have stopped changing before the change comes into force. */
  public static final Duration QUIET = Duration.ofSeconds(2);

  private static final int MAX_WAITING = 10;

  final Term term;
  final Path file;

  /** As its file has it. */
  final Assignment written;

  /** With the seed that is in force. */
  final Assignment assignment;

  /** Names it in requests. */
  final String id;

  /** Names it in the history. */
  final String key;

  final ProblemSet problems;
  final History history;
  final People people;
  final Scoreboard scoreboard;
  private final Map<String, Route> routes = new LinkedHashMap<>();
  private Services.@Nullable Offer offer;
  private List<String> warnings = List.of();

  HostedAssignment(
      Term term, Path file, Assignment written, String id, String key, ProblemSet problems) {
    this.term = term;
    this.file = file;
    this.written = written;
    this.id = id;
    this.key = key;
    this.problems = problems;
    history = term.services.storage.history().of(new Account(key, 0));
    people = history.people();
    Secrets secrets = history.secrets();
    assignment =
        written.withSeed(
            written.chooseSeed(
                secrets::seedOfResults, () -> secrets.drawnSeed(Assignment::drawSeed)));
    scoreboard =
        new Scoreboard(assignment, problems.all().stream().map(Served::id).toList(), history);
  }

  /** Begins to grade its submissions. The notes are for the teacher. */
  void open(List<String> notes) {
    followRenames();
    Site site = term.folder.isFolder() ? term.site.ofTerm(id) : term.site;
    Services.Offer made = term.services.offer(site, problems, this, key);
    offer = made;
    Stream.of(
            made.routes(),
            new ScoreboardPages(site, this).routes(),
            new TeacherPages(site, this, made.dispatcher()).routes(),
            new CopiesPages(site, this).routes(),
            new PeopleRoutes(site, this).routes())
        .flatMap(List::stream)
        .forEach(route -> routes.put(route.name(), route));
    warnings = Stream.concat(notes.stream(), findWarnings().stream()).toList();
    warnings.forEach(term.services.notes);
  }

  /** What the teacher should know, as sentences. */
  List<String> notices() {
    Stream<String> read =
        problems.all().stream()
            .flatMap(
                served ->
                    term.othersWith(served.id(), this)
                        .filter(
                            other ->
                                !isOver()
                                    && other
                                        .history
                                        .secrets()
                                        .wasSolutionSeen(served.id(), /* orByClassmate= */ true))
                        .map(
                            other ->
                                "Students have read the solution of "
                                    + served.title()
                                    + " in "
                                    + other.assignment.title()));
    return Stream.concat(warnings.stream(), read)
        .map(line -> "Note: " + Words.sentenceEnd(line))
        .toList();
  }

  /** Whether an edit has made next week's assignment of its file, which would spoil the marks. */
  boolean isReplacedBy(Assignment edited, ProblemSet its) {
    Instant opens = edited.opens();
    Instant closes = assignment.closes();
    return !history.problemsTried().isEmpty()
        && (Collections.disjoint(problems.ids(), its.ids())
            || (opens != null && closes != null && !opens.isBefore(closes)));
  }

  void close() {
    Optional.ofNullable(offer).ifPresent(term.services::withdraw);
  }

  Collection<Route> routes() {
    return routes.values();
  }

  boolean answers(Route route) {
    return routes.containsKey(route.name());
  }

  Handler handlerOf(Route route) {
    return Objects.requireNonNull(routes.get(route.name())).handler();
  }

  /** Work follows a problem whose folder has a new name and the same content. */
  private void followRenames() {
    List<String> tried = history.problemsTried();
    List<Served> untried =
        problems.all().stream().filter(served -> !tried.contains(served.id())).toList();
    MarkRecords records = history.markRecords();
    for (String gone : noLongerSet(tried)) {
      records
          .lastGrading(gone)
          .flatMap(
              last ->
                  untried.stream()
                      .filter(served -> served.was(last.judgedId(), last.basis()))
                      .findFirst())
          .ifPresent(served -> records.rename(gone, served.id()));
    }
  }

  private List<String> noLongerSet(List<String> tried) {
    return tried.stream().filter(each -> problems.find(each).isEmpty()).toList();
  }

  /** Says which problems have work, and are no longer set. */
  List<String> uncountedWork() {
    return noLongerSet(history.problemsTried()).stream()
        .map(
            tried ->
                "submissions to %s are kept but earn nothing, since %s has no problem of that name now"
                    .formatted(tried, id))
        .toList();
  }

  private List<String> findWarnings() {
    List<String> found = new ArrayList<>(uncountedWork());
    problems.all().stream()
        .filter(served -> served.own().filter(Statement::isOnlyReadme).isPresent())
        .forEach(
            served ->
                found.add(
                    "students are not shown the README of "
                        + served.word()
                        + "; if it is the statement, rename it statement.md"));
    if (assignment.hideCases()
        && assignment.seed() == Problem.DEFAULT_SEED
        && problems.hasSeeded()) {
      found.add(
          "with the default seed any student can generate the hidden cases; set seed in "
              + term.folder.shown(file));
    }
    return found;
  }

  boolean hasOpened() {
    return assignment.opens() == null || isPast(assignment.opens());
  }

  /** Whether nobody's work can earn points any more. */
  boolean isOver() {
    return isPast(assignment.closes()) && isPast(scoreboard.lastChance());
  }

  private static boolean isPast(@Nullable Instant time) {
    return time != null && !Instant.now().isBefore(time);
  }

  Viewer teacher() {
    return new Viewer(
        new Account(key, 0),
        Viewer.Role.TEACHER,
        "Teacher",
        true,
        true,
        true,
        true,
        scoreboard.deadline(0),
        assignment.late());
  }

  Viewer viewerOf(Student student) {
    return viewerOf(student, problems.ids());
  }

  /** For a request about some of its problems, which another assignment may still set. */
  Viewer viewerOf(Student student, Set<String> about) {
    Instant deadline = scoreboard.deadline(student.extraMinutes());
    boolean over =
        isOver()
            && isPast(deadline)
            && !term.lacksAssignment()
            && about.stream().noneMatch(this::isSetElsewhere);
    return new Viewer(
        new Account(key, student.number()),
        Viewer.Role.STUDENT,
        student.name(),
        hasOpened(),
        over,
        over || deadline == null || assignment.hints(),
        !assignment.hideCases() && about.stream().noneMatch(this::isHiddenElsewhere),
        deadline,
        assignment.late());
  }

  /** Whether work on this built-in problem can earn points in another assignment, now or later. */
  private boolean isSetElsewhere(String problem) {
    return problems.get(problem).builtIn() != null
        && term.othersWith(problem, this).anyMatch(other -> !other.isOver());
  }

  /** Whether another assignment, which is not over, hides these very cases. */
  private boolean isHiddenElsewhere(String problem) {
    return term.othersWith(problem, this)
        .filter(other -> other.assignment.hideCases() && !other.isOver())
        .anyMatch(
            other -> other.basis(other.problems.get(problem)).equals(basis(problems.get(problem))));
  }

  @Override
  public Optional<Viewer> student(Account account) {
    return people
        .find(account.person())
        .or(() -> people.findRemoved(account.person()))
        .map(this::viewerOf);
  }

  /** Extra time shuts a solution again, but whoever has read it may still use it, or pass it on. */
  @Override
  public boolean isAfterSolution(Viewer sender, Served served) {
    return sender.isStudent()
        && served.builtIn() != null
        && (sender.seesSolutions()
            || history
                .of(sender.account())
                .secrets()
                .wasSolutionSeen(served.id(), isPast(scoreboard.deadline(0))));
  }

  @Override
  public GradeOptions options(Served served) {
    return served.applyFlags(Assignment.options(served.problem(), assignment.seed()));
  }

  @Override
  public String basis(Served served) {
    return served.version() + (served.problem().isSeeded() ? " " + assignment.seed() : "");
  }

  @Override
  public void followFiles(SubmissionDispatcher dispatcher) throws InterruptedException {

    for (String problem : problems.ids()) {
      problems.look(problem);
      dispatcher.regradeOutdated(problem);
    }
  }

  /** Why the marks may be about to change, as sentences. */
  List<String> obstacles() {
    return Stream.concat(
            problems.all().stream().flatMap(served -> problems.obstacle(served.id()).stream()),
            term.isChanging(file)
                ? Stream.of("The file of " + assignment.title() + " is changing.")
                : Stream.empty())
        .toList();
  }

  /** Everyone's marks, or a {@link Refusal} while they are about to change. */
  List<Scoreboard.Row> settledMarks() throws InterruptedException {
    followFiles(Objects.requireNonNull(offer).dispatcher());
    List<String> obstacles = obstacles();
    long waiting = history.countWaiting(scoreboard.lastChance());
    if (!obstacles.isEmpty()) {
      throw new Refusal(
          Refusal.CONFLICT, String.join(" ", obstacles) + " The marks wait until that is over.");
    } else if (waiting > 0) {
      throw new Refusal(
          Refusal.CONFLICT,
          "The marks would lack "
              + Words.count(waiting, "submission")
              + " in the queue. Try again when it is empty.");
    }
    List<Scoreboard.Row> rows = scoreboard.ranking();
    rows.forEach(this::checkCorrections);
    return rows;
  }

  /** A problem's points may have been lowered since the teacher gave their own. */
  private void checkCorrections(Scoreboard.Row row) {
    for (Mark mark : row.marks()) {
      BigDecimal given = mark.adjustment().correction().points();
      if (given != null && given.compareTo(mark.most()) > 0) {
        throw new Refusal(
            Refusal.CONFLICT,
            "You gave %s more points for %s than %s has for it now. Correct that first."
                .formatted(row.student().name(), mark.problem(), assignment.title()));
      }
    }
  }

  @Override
  public double share(Served served, GradeResult result) {
    return Points.share(result);
  }

  @Override
  public int maxWaiting() {
    return MAX_WAITING;
  }
}
