package grundy.web;

import grundy.classroom.Assignment;
import grundy.classroom.Scoreboard;
import grundy.engine.Graders;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.store.history.Account;
import grundy.store.history.History;
import grundy.store.history.People;
import grundy.store.history.People.Student;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The audience of {@code serve --class}: a teacher, and students who each have a key. */
public final class HostedClass implements Audience {
  private static final int MAX_WAITING = 10;

  final Assignment assignment;
  final ProblemSet problems;
  final Graders graders;
  final History history;
  final People people;
  final Scoreboard scoreboard;
  final String version;
  private final String name;
  private final Token teacher;

  /**
   * The history keeps the assignment under {@code name}. The problems are in the assignment's
   * order.
   */
  public HostedClass(
      Assignment assignment,
      String name,
      Token teacher,
      ProblemSet problems,
      Graders graders,
      History history,
      String version) {
    this.version = version;
    this.assignment = assignment;
    this.name = name;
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
                scoreboard.deadline(0)))
        : people.withKey(key).map(this::viewerOf);
  }

  Viewer viewerOf(Student student) {
    Instant now = Instant.now();
    Instant deadline = scoreboard.deadline(student.extraMinutes());
    return new Viewer(
        new Account(name, student.number()),
        Viewer.Role.STUDENT,
        student.name(),
        assignment.opens() == null || !now.isBefore(assignment.opens()),
        deadline != null && !now.isBefore(deadline),
        !assignment.hideCases(),
        deadline);
  }

  @Override
  public GradeOptions options(Served served) {
    return Assignment.options(served.problem(), assignment.seed());
  }

  @Override
  public double share(Served served, GradeResult result) {
    return Scoreboard.share(result);
  }

  @Override
  public int maxWaiting() {
    return MAX_WAITING;
  }

  @Override
  public List<Route> routes(Site site, SubmissionWorker worker) {
    return Stream.of(
            new ScoreboardPages(site, this).routes(),
            new TeacherPages(site, this, worker).routes(),
            new PeopleRoutes(site, this).routes())
        .flatMap(List::stream)
        .toList();
  }
}
