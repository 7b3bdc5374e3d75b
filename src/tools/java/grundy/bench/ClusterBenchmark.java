package grundy.bench;

import grundy.cluster.BrokerAddress;
import grundy.cluster.GradingWorker;
import grundy.cluster.ProblemStore;
import grundy.cluster.Shipment;
import grundy.engine.GraderPool;
import grundy.engine.judge.CaseResult;
import grundy.engine.judge.Event;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.games.Catalog;
import grundy.io.Json;
import grundy.problem.Problem;
import grundy.store.history.Account;
import grundy.store.history.History;
import grundy.testing.Broker;
import grundy.testing.Client;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times grading through a real broker: with real workers, and with many simulated ones. */
final class ClusterBenchmark {
  private static final int SUBMISSIONS = 60;
  private static final int SIMULATED = 200;
  private static final int REGRADINGS = 6_000;

  /** Answers each job with a recorded result, after the time that this took. It runs no code. */
  private record Simulation(GradeResult result, long millis) implements GraderPool {
    @Override
    public GradeResult grade(Job job, Consumer<Event> listener) throws InterruptedException {
      listener.accept(new Event.Running(result.cases().stream().map(CaseResult::name).toList()));
      for (int at = 0; at < result.cases().size(); at++) {
        listener.accept(new Event.CaseFinished(at, result.cases().get(at)));
      }
      Thread.sleep(millis);
      return result;
    }

    @Override
    public void add(Problem problem) {}

    @Override
    public int slots() {
      return 1;
    }

    @Override
    public List<String> machines() {
      return List.of();
    }
  }

  private ClusterBenchmark() {}

  static void run(Rig rig, PrintStream out) throws Exception {
    try (Broker broker = new Broker(Files.createTempDirectory(rig.folder(), "broker-"), "")) {
      double local = BatchBenchmark.grade(rig, SUBMISSIONS, "--jobs", 2).seconds();
      try (Service one = worker(rig, broker);
          Service two = worker(rig, broker)) {
        double remote = BatchBenchmark.grade(rig, SUBMISSIONS, "--broker", broker.uri()).seconds();
        out.printf(
            "%d submissions: %.1f s with --jobs 2, %.1f s on two workers of one job each, %.0f%% of the rate; the workers hold %d and %d MiB%n",
            SUBMISSIONS, local, remote, 100 * local / remote, one.residentMib(), two.residentMib());
        largeProblem(rig, broker, out);
      }
    }
  }

  static void simulation(Rig rig, PrintStream out) throws Exception {
    try (Broker broker = new Broker(Files.createTempDirectory(rig.folder(), "broker-"), "")) {
      simulate(rig, broker, poolOfThisBuild(rig, broker), out);
    }
  }

  /** A real worker names it when it starts. */
  private static String poolOfThisBuild(Rig rig, Broker broker) throws Exception {
    try (Service real = worker(rig, broker)) {
      Matcher named = Pattern.compile(" is (grundy-[^,]+),").matcher("");
      while (!named.reset(Files.readString(real.log())).find()) {
        if (!real.process().isAlive()) {
          throw new IllegalStateException(Files.readString(real.log()));
        }
        Thread.sleep(100);
      }
      return named.group(1);
    }
  }

  /** Its cases are random, so that they hardly compress. */
  private static void largeProblem(Rig rig, Broker broker, PrintStream out)
      throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(rig.folder(), "large-");
    Path problem = Files.createDirectory(folder.resolve("problem"));
    Random random = new Random(1);
    byte[] bytes = new byte[15 << 20];
    for (int each = 0; each < 10; each++) {
      random.nextBytes(bytes);
      Files.write(problem.resolve(each + ".in"), Base64.getEncoder().encode(bytes));
      Files.writeString(problem.resolve(each + ".ans"), "1\n");
    }
    Path people = Files.createDirectory(folder.resolve("class"));
    Files.writeString(
        people.resolve("one.java"),
        "class One { public static void main(String[] args) { System.out.println(1); } }");
    Timed batch =
        rig.grundy(
            0,
            "batch",
            problem,
            people,
            "--out",
            folder.resolve("out"),
            "--broker",
            broker.uri(),
            "--json");
    out.printf(
        "a problem with 200 MiB of cases, packed, sent and graded once: %s in %.0f s, the batch's peak memory %d MiB%n",
        batch.json().at("/submissions/0/verdict").asText(), batch.seconds(), batch.peakMib());
  }

  /** It has the rig's class-data archives, as the batch in one process has. */
  private static Service worker(Rig rig, Broker broker) throws IOException {
    Path log = Files.createTempFile(rig.folder(), "worker-", ".txt");
    return new Service(
        rig.command("worker", "--broker", broker.uri(), "--jobs", 1)
            .redirectError(log.toFile())
            .start(),
        rig.folder(),
        log);
  }

  private static void simulate(Rig rig, Broker broker, String pool, PrintStream out)
      throws Exception {
    GradeResult recorded =
        Json.read(
            rig.grundy(0, "grade", "nim-game", rig.unseenNim(), "--json").out(), GradeResult.class);
    long millis = recorded.cases().stream().mapToLong(CaseResult::wallMillis).sum();
    Simulation simulation = new Simulation(recorded, millis);
    ProblemStore.Reader builtIn =
        new ProblemStore.Reader() {
          @Override
          public Problem builtIn(String id) {
            return Catalog.named(id).judged();
          }

          @Override
          public Problem read(Path zip, Shipment shipment) {
            throw new UnsupportedOperationException();
          }
        };
    List<GradingWorker> workers = new ArrayList<>();
    try (Service server =
        Service.start(
            rig,
            "serve",
            "--port",
            0,
            "--class",
            ServeBenchmark.assignment(rig),
            "--broker",
            broker.uri())) {
      Client teacher = server.client();
      while (workers.size() < SIMULATED) {
        workers.add(
            new GradingWorker(
                new BrokerAddress(broker.uri()),
                "simulated " + workers.size(),
                pool,
                simulation,
                new ProblemStore(rig.folder(), builtIn, simulation, out::println),
                note -> {}));
      }
      Client student = teacher.addPerson("Student", "");
      student.awaitVerdict(student.submit("nim-game", rig.unseenNimSource()), 50);
      Rig.awaitArchives(server.home());
      try (Connection database =
              DriverManager.getConnection("jdbc:sqlite:" + server.home().resolve("history.db"));
          Statement sql = database.createStatement();
          History history = History.open(server.home())) {
        sql.executeUpdate(
            """
            WITH RECURSIVE copy(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copy WHERE n < %d)
            INSERT INTO submission (assignment, person, problem, built_in, title, file, submitted_at, status, verdict)
            SELECT assignment, person, problem, 1, title, file, submitted_at, status, verdict FROM copy, submission WHERE id = 1;
            INSERT INTO result SELECT submission.id, json FROM submission, result WHERE submission.id > 1 AND result.id = 1;
            INSERT INTO sent_source SELECT submission.id, source FROM submission, sent_source WHERE submission.id > 1 AND sent_source.id = 1"""
                .formatted(REGRADINGS));
        teacher.post("/api/problems/nim-game/regrade", "");
        long start = System.nanoTime();
        Duration before = cpuOf(server.process().toHandle());
        Duration own = cpuOf(ProcessHandle.current());
        while (history.of(new Account("lab", 0)).countWaiting(null) > 0) {
          Thread.sleep(250);
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        out.printf(
            "%d simulated workers that answer after %d ms: %.0f verdicts a second, stored; the server uses %.2f cores and %d MiB, the simulation %.2f cores%n",
            SIMULATED,
            millis,
            REGRADINGS / seconds,
            cpuOf(server.process().toHandle()).minus(before).toMillis() / seconds / 1e3,
            server.residentMib(),
            cpuOf(ProcessHandle.current()).minus(own).toMillis() / seconds / 1e3);
      }
    } finally {
      workers.forEach(GradingWorker::close);
    }
  }

  private static Duration cpuOf(ProcessHandle process) {
    return process.info().totalCpuDuration().orElseThrow();
  }
}
