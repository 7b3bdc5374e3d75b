package grundy.web.hosting;

import grundy.classroom.Scoreboard;
import grundy.classroom.assignment.Assignment;
import grundy.classroom.assignment.ClassSeed;
import grundy.classroom.assignment.Points;
import grundy.engine.GraderPool;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.store.history.Account;
import grundy.store.history.History;
import grundy.store.history.People;
import grundy.store.history.People.Student;
import grundy.web.Audience;
import grundy.web.SubmissionDispatcher;
import grundy.web.http.Token;
import grundy.web.site.ProblemSet;
import grundy.web.site.Route;
import grundy.web.site.Served;
import grundy.web.site.Site;
import grundy.web.site.Viewer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The audience of {@code serve --class}: a teacher, and students who each have a key. */
public final class HostedClass implements Audience {
  /** How long files must have stopped changing before the class is regraded. */
  public static final Duration QUIET = Duration.ofSeconds(2);

  private static final int MAX_WAITING = 10;

  final Assignment assignment;
  final ProblemSet problems;
  final GraderPool graders;
  final History history;
  final People people;
  final Scoreboard scoreboard;
  final String version;
  private final String name;
  private final Token teacher;
  private final ClassSeed seed;

  /**
   * The history keeps the assignment under {@code name}. The problems are in the assignment's
   * order.
   */
  public HostedClass(
      Assignment assignment,
      ClassSeed seed,
      String name,
      Token teacher,
      ProblemSet problems,
      GraderPool graders,
      History history,
      String version) {
    this.version = version;
    this.assignment = assignment;
    this.name = name;
    this.seed = seed;
    this.teacher = teacher;
    this.problems = problems;
    this.graders = graders;
    this.history = history.of(new Account(name, 0));
    this.people = this.history.people();
    this.scoreboard =
        new Scoreboard(assignment, name, problems.all().stream().map(Served::id).toList(), history);
    // Works out everyone's points before a request has to wait for that.
    scoreboard.ranking();
  }

  @Override
  public Optional<Viewer> signIn(String key) {
    return teacher.is(key)
        ? Optional.of(
            new Viewer(
                new Account(name, 0),
                Viewer.Role.TEACHER,
                "Teacher",
                true,
                true,
                true,
                true,
                scoreboard.deadline(0)))
        : people.withKey(key).map(this::viewerOf);
  }

  Viewer viewerOf(Student student) {
    Instant now = Instant.now();
    Instant deadline = scoreboard.deadline(student.extraMinutes());
    boolean over = isPast(deadline) && isPast(scoreboard.lastDeadline());
    return new Viewer(
        new Account(name, student.number()),
        Viewer.Role.STUDENT,
        student.name(),
        assignment.opens() == null || !now.isBefore(assignment.opens()),
        over,
        over || deadline == null || assignment.hints(),
        !assignment.hideCases(),
        deadline);
  }

  private static boolean isPast(@Nullable Instant deadline) {
    return deadline != null && !Instant.now().isBefore(deadline);
  }

  @Override
  public Optional<Viewer> student(Account account) {
    return people
        .find(account.person())
        .or(
            () ->
                people.removed().stream()
                    .filter(each -> each.number() == account.person())
                    .findFirst())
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

  long seed() {
    return seed.get();
  }

  @Override
  public GradeOptions options(Served served) {
    return served.applyFlags(Assignment.options(served.problem(), seed()));
  }

  @Override
  public String basis(Served served) {
    return served.version() + (served.problem().isSeeded() ? " " + seed() : "");
  }

  @Override
  public void followFiles(SubmissionDispatcher dispatcher) throws InterruptedException {
    seed.look(QUIET);
    for (String id : problems.ids()) {
      problems.look(id);
      dispatcher.regradeOutdated(id);
    }
  }

  /** Why the marks may be about to change, as sentences. */
  List<String> obstacles() {
    return Stream.concat(
            problems.all().stream().flatMap(served -> problems.obstacle(served.id()).stream()),
            seed.isChanging() ? Stream.of("The assignment's seed is changing.") : Stream.empty())
        .toList();
  }

  @Override
  public double share(Served served, GradeResult result) {
    return Points.share(result);
  }

  @Override
  public int maxWaiting() {
    return MAX_WAITING;
  }

  @Override
  public List<Route> routes(Site site, SubmissionDispatcher dispatcher) {
    return Stream.of(
            new ScoreboardPages(site, this).routes(),
            new TeacherPages(site, this, dispatcher).routes(),
            new PeopleRoutes(site, this).routes())
        .flatMap(List::stream)
        .toList();
  }
}
