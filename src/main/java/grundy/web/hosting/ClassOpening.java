package grundy.web.hosting;

import grundy.classroom.assignment.Assignment;
import grundy.classroom.assignment.ClassSeed;
import grundy.classroom.assignment.Placement;
import grundy.engine.GraderPool;
import grundy.formats.statement.Statement;
import grundy.io.Encoding;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.store.history.Account;
import grundy.store.history.History;
import grundy.web.http.Endpoint;
import grundy.web.http.Token;
import grundy.web.site.ProblemSet;
import grundy.web.site.Served;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Takes up an assignment's file as a server starts, and tells the teacher what to know of it. */
public final class ClassOpening {
  private final Path file;
  private final String shownAs;
  private final Supplier<Assignment> reader;
  private final Assignment assignment;
  private final Consumer<String> terminal;

  /** Reads the file, which messages call {@code shownAs}. */
  public ClassOpening(Path file, String shownAs, Encoding encoding, Consumer<String> terminal) {
    this.file = file;
    this.shownAs = shownAs;
    this.reader = () -> Assignment.read(file, shownAs, encoding);
    this.assignment = reader.get();
    this.terminal = terminal;
  }

  public Assignment assignment() {
    return assignment;
  }

  /** The teacher's account, under which the history keeps the assignment. */
  public Account place(ProblemSet problems, History history) {
    Placement placement = new Placement(assignment, file, shownAs, problems.ids());
    return new Account(
        placement.settle(history.classes(), line -> terminal.accept("note: " + line)), 0);
  }

  public HostedClass open(
      Account owner,
      Token token,
      Endpoint endpoint,
      ProblemSet problems,
      GraderPool graders,
      History history,
      String version) {
    History kept = history.of(owner);
    String key = owner.assignment();
    ClassSeed seed = new ClassSeed(assignment, reader, kept.secrets());
    warnAbout(assignment.withSeed(seed.get()), endpoint, problems, kept);
    String students = Words.count(kept.people().all().size(), "student");
    terminal.accept(
        "The class is " + history.classes().nameOfClass(key) + ", with " + students + ".");
    return new HostedClass(assignment, seed, key, token, problems, graders, history, version);
  }

  private void warnAbout(
      Assignment seeded, Endpoint endpoint, ProblemSet problems, History history) {
    for (String tried : history.problemsTried()) {
      if (problems.find(tried).isEmpty()) {
        terminal.accept(
            "warning: submissions to "
                + tried
                + " are kept but earn nothing, since the assignment has no problem of that name now");
      }
    }
    for (Served served : problems.all()) {
      if (served.own().filter(Statement::isOnlyReadme).isPresent()) {
        terminal.accept(
            "note: students are not shown the README of "
                + served.word()
                + "; if it is the statement, rename it statement.md");
      }
    }
    if (endpoint.isOpenToListeners()) {
      terminal.accept(
          "warning: over plain HTTP, anyone on the network can read the keys and the code; put an HTTPS proxy in front, and name it with --url");
    }
    if (seeded.hideCases() && seeded.seed() == Problem.DEFAULT_SEED && problems.hasSeeded()) {
      terminal.accept(
          "warning: with the default seed any student can generate the hidden cases; set seed in "
              + shownAs);
    }
  }
}
