package grundy.cli;

import static java.util.Objects.requireNonNullElse;

import grundy.classroom.assignment.TermFolder;
import grundy.cli.console.Browser;
import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.Home;
import grundy.cli.options.BrokerOption;
import grundy.cli.options.JudgeOptions;
import grundy.cluster.BrokerPool;
import grundy.engine.Engine;
import grundy.engine.GraderPool;
import grundy.engine.LocalPool;
import grundy.engine.judge.GradeOptions;
import grundy.engine.process.SandboxMode;
import grundy.games.Catalog;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.problem.Limits;
import grundy.web.OnePerson;
import grundy.web.PracticeServer;
import grundy.web.Services;
import grundy.web.Storage;
import grundy.web.hosting.Term;
import grundy.web.hosting.TermHost;
import grundy.web.http.Endpoint;
import grundy.web.http.Token;
import grundy.web.site.ProblemSet;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Practise in the browser, or host a class.",
    sortOptions = false)
final class ServeCommand implements Callable<Integer> {
  private static final String DEFAULT_PORT = "8015";

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port; " + DEFAULT_PORT + " by default, and 0 for any free one.")
  private String port = DEFAULT_PORT;

  @Option(names = "--open", description = "Open the pages in the browser.")
  private boolean open;

  @Option(
      names = "--problems",
      paramLabel = "DIR",
      description = "Also offer every folder of cases and package under DIR.")
  private List<String> folders = new ArrayList<>();

  @Option(
      names = "--class",
      paramLabel = "DIR|ASSIGNMENT.yaml",
      description = "Host every assignment in this folder, or this one, for a class.")
  private @Nullable String assignmentFile;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "With --class, listen here; 0.0.0.0 is every network.")
  private @Nullable String host;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "With --class, the address that browsers use, as behind a proxy.")
  private @Nullable String url;

  @Mixin private JudgeOptions judging = new JudgeOptions();

  @Mixin private BrokerOption broker = new BrokerOption();

  private final Console console;

  ServeCommand(Console console) {
    this.console = console;
  }

  /** Serves until the process ends or this thread is interrupted. */
  @Override
  public Integer call() {
    Endpoint endpoint = endpoint();
    checkJudgingFlags();
    String chosen = console.variable("GRUNDY_TOKEN");
    Token token = assignmentFile == null ? Token.of(chosen) : Token.ofTeacher(chosen);
    TermFolder term =
        assignmentFile == null
            ? null
            : new TermFolder(console.path(assignmentFile), assignmentFile, judging.encoding());
    if (term != null && !term.isFolder()) {
      // A mistake in it is told before any sandbox or broker is asked for.
      term.read(term.path());
    }
    boolean runsStrangersCode = term != null && !broker.isGiven(console);
    try (Engine engine =
            console.openEngine(runsStrangersCode ? SandboxMode.REQUIRED : judging.sandbox());
        BrokerPool remote = broker.open(console, judging)) {
      GraderPool graders = remote != null ? remote : localGraders(engine);
      if (term == null) {
        practise(endpoint, token, engine, graders);
      } else {
        host(term, endpoint, token, engine, graders);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return ExitStatus.OK;
  }

  private void practise(Endpoint endpoint, Token token, Engine engine, GraderPool graders)
      throws InterruptedException {
    try (Storage storage = Storage.orInMemory(Home.of(console), this::note);
        Services services = new Services(graders, storage, this::note)) {
      ProblemSet problems = new ProblemSet(graders, Duration.ZERO);
      new ServedProblems(console, engine, judging, storage.history()).addAll(problems, folders);
      serve(
          new PracticeServer(
              endpoint, new OnePerson(token, problems, services, OnePerson.MAX_WAITING), services),
          token);
    }
  }

  private void host(
      TermFolder folder, Endpoint endpoint, Token token, Engine engine, GraderPool graders)
      throws InterruptedException {
    try (Storage storage = Storage.ofClass(Home.of(console), this::note);
        Services services = new Services(graders, storage, this::note)) {
      ServedProblems reader = new ServedProblems(console, engine, judging, storage.history());
      Term term =
          new Term(
              folder, assignment -> reader.of(assignment, graders), services, Console.version());
      if (endpoint.isOpenToListeners()) {
        console.note(
            "warning: over plain HTTP, anyone on the network can read the keys and the code; put an HTTPS proxy in front, and name it with --url");
      }
      console.note(term.describe());
      serve(new PracticeServer(endpoint, new TermHost(term, token), services), token);
    }
  }

  private void serve(PracticeServer server, Token token) throws InterruptedException {
    try (server) {
      String address = server.start() + "/?token=" + token.encoded();
      server.warmUp();
      announce(address);
      console.fastStart().prepareNextTime();
      new CountDownLatch(1).await();
    }
  }

  private GraderPool localGraders(Engine engine) throws InterruptedException {
    engine.machine().warmUp(Limits.DEFAULT, GradeOptions.defaultJobs(), /* share= */ true);
    engine.machine().confinement(Limits.DEFAULT).notes().forEach(this::note);
    return assignmentFile == null
        ? LocalPool.of(engine, judging.jobs(1))
        : LocalPool.forStrangers(engine, judging.jobs(Runtime.getRuntime().availableProcessors()));
  }

  /** Refuses a bad value, and a flag that would do nothing, before anything is started. */
  private void checkJudgingFlags() {
    judging.limits(Catalog.all().get(0).judged());
    if (broker.isGiven(console) && judging.hasJobs()) {
      throw new UnusableInputException(
          "--jobs cannot go with a broker; give it to each grundy worker");
    } else if (assignmentFile == null && folders.isEmpty() && judging.encoding().stated() != null) {
      throw new UnusableInputException(
          "--encoding is for the files of --problems or --class; add one, or drop the flag");
    } else if (assignmentFile == null && folders.isEmpty()) {
      judging.rules().checkUsed(List.of());
    }
  }

  private Endpoint endpoint() {
    if (assignmentFile == null && (host != null || url != null)) {
      throw new UnusableInputException(
          "--host and --url need --class; without it the server is for you alone");
    } else if (assignmentFile != null && !folders.isEmpty()) {
      throw new UnusableInputException(
          "--problems cannot go with --class; list the problems in the assignment");
    } else if (assignmentFile != null && judging.sandbox() == SandboxMode.OFF) {
      throw new UnusableInputException(
          "--class runs strangers' code, so it cannot go with --sandbox off");
    } else if (url != null
        && !url.matches("https?://([\\w.-]+|\\[[\\p{XDigit}:]+\\])(:\\d{1,5})?/?")) {
      throw new UnusableInputException(
          "--url takes an address without a path, such as https://judge.example.org, not '"
              + url
              + "'");
    }
    return new Endpoint(
        requireNonNullElse(host, Endpoint.LOOPBACK),
        JudgeOptions.whole("--port", port, 0, 65_535),
        url == null ? null : URI.create(url));
  }

  private void announce(String address) {
    console.out().println(address);
    console.out().flush();
    console.note(
        (assignmentFile == null
                ? "Open this address to practise."
                : "This address is the teacher's. Open it, and add people under Class.")
            + " Ctrl-C stops the server.");
    if (open) {
      openPrivately(address);
    }
  }

  /** Every user of the machine can read a command line, so the token goes in a file of our own. */
  private void openPrivately(String address) {
    try {
      Path folder = Files.createDirectories(Home.of(console).resolve("cache"));
      Path page = Files.createTempFile(folder, "open-", ".html");
      page.toFile().deleteOnExit();
      Files.writeString(
          page, "<!doctype html><meta http-equiv=\"refresh\" content=\"0; url=" + address + "\">");
      new Browser(console).open(page).ifPresent(console::note);
    } catch (IOException e) {
      note("cannot open a browser: " + Reasons.of(e) + "; open the address yourself");
    }
  }

  private void note(String line) {
    console.note("note: " + line);
  }
}
