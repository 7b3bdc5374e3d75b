package grundy.cluster;

import static grundy.testing.Client.json;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.GetResponse;
import grundy.cli.Invocation;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.formats.ReadOptions;
import grundy.games.Catalog;
import grundy.io.Encoding;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.store.history.Gradings;
import grundy.testing.Broker;
import grundy.testing.Certificate;
import grundy.testing.Client;
import grundy.testing.Lab;
import grundy.testing.Launch;
import grundy.testing.Needs;
import grundy.testing.Processes;
import grundy.testing.Slow;
import grundy.web.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Real workers, servers and batches around a real broker, as the user that the manual sets up. */
@Slow
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BrokerIT {
  private static final String PASSWORD = "s3cret";

  /** Takes a few seconds over its cases, so that there is time to break something. */
  private static final String SLOW =
      "public class Main { public static void main(String[] args) throws Exception {"
          + " Thread.sleep(700); System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }";

  private final List<Process> started = new ArrayList<>();
  private Broker broker;
  private Certificate certificate;
  private int tlsPort;
  private String uri;
  private Path folder;

  private record Worker(Process process, Launch launch) {}

  @BeforeAll
  void startBroker(@TempDir Path home) throws Exception {
    Needs.that(
        Files.isExecutable(Broker.SCRIPTS.resolve("rabbitmq-server")),
        "rabbitmq-server is not installed");
    Needs.program("bwrap");
    certificate = Certificate.in(home);
    tlsPort = Processes.freePort();
    broker =
        new Broker(
            home,
            "listeners.ssl.1 = 127.0.0.1:%d\nssl_options.certfile = %s\nssl_options.keyfile = %s\nssl_options.verify = verify_none\n"
                .formatted(tlsPort, certificate.file(), certificate.key()));
    for (String line : Files.readAllLines(Path.of("docs/workers.md"))) {
      if (line.startsWith("sudo rabbitmqctl ")) {
        broker.control(
            Stream.of(line.replace("PASSWORD", PASSWORD).replace("'", "").split(" "))
                .skip(2)
                .toList());
      }
    }
    uri = broker.uri().replace("guest:guest", "grundy:" + PASSWORD) + "/grundy";
  }

  @AfterAll
  void stopBroker() {
    if (broker != null) {
      broker.close();
    }
  }

  @BeforeEach
  void setTheProblem(@TempDir Path own) throws IOException {
    folder = own;
    Path problem = Files.createDirectory(folder.resolve("double"));
    for (int each = 1; each <= 4; each++) {
      Files.writeString(problem.resolve(each + ".in"), each + "\n");
      Files.writeString(problem.resolve(each + ".ans"), 2 * each + "\n");
    }
    byte[] bulk = new byte[3 * Shipment.PIECE_BYTES];
    new Random(1).nextBytes(bulk);
    Files.write(problem.resolve("notes.pdf"), bulk);
    Files.writeString(
        folder.resolve("week2.yaml"),
        "seed: 5\nhide_cases: false\nproblems: [./double, nim-game]\n");
  }

  @AfterEach
  void stopAll() {
    started.forEach(process -> process.destroyForcibly().onExit().join());
    started.clear();
  }

  @Test
  void aBatchWaitsForAWorkerAndGetsTheLocalResults() throws Exception {
    Path people = Files.createDirectory(folder.resolve("class"));
    for (String name : List.of("AC/OrdinaryScanner", "WA/SixBitsOnly", "RE/CountsOneTooSmall")) {
      Path file = Lab.SUBMISSIONS.resolve("problems/nim-game/" + name + ".java");
      Files.copy(file, people.resolve(file.getFileName()));
    }
    Files.writeString(people.resolve("Broken.java"), "class Broken {");
    String[] batch = {"batch", "nim-game", "class", "--json", "--out", "remote"};
    Launch first = client();
    started.add(first.start(batch));
    Processes.await(
        "it says what it waits for", () -> first.errSoFar().contains("Waiting for a worker"));
    stopAll();

    worker("one", 2);
    JsonNode remote = client().run(batch).json().get("submissions");
    JsonNode local =
        Launch.jar(folder)
            .run("batch", "nim-game", "class", "--json", "--out", "local")
            .json()
            .get("submissions");
    assertThat(remote.findValuesAsText("worker")).hasSize(4);
    assertThat(withoutMeasures(remote)).isEqualTo(withoutMeasures(local));
  }

  @Test
  void aWorkerKeepsAFoldersGroupsAndWhatItForbids() throws Exception {
    Files.writeString(
        folder.resolve("double/grundy.yaml"),
        "forbid: [java.lang.Thread.sleep]\ngroups: [{name: 1, points: 1}, {name: 2, points: 1},"
            + " {name: 3, points: 1}, {name: 4, points: 1}]\n");
    Path people = Files.createDirectory(folder.resolve("class"));
    Files.writeString(people.resolve("ada.java"), SLOW);
    Files.writeString(
        people.resolve("ben.java"), SLOW.replace("Thread.sleep(700);", "").replace("2 *", "2 +"));
    worker("one", 1);

    JsonNode marks = client().run("batch", "./double", "class", "--json", "--out", "marks").json();

    assertThat(marks.findValuesAsText("worker")).hasSize(2);
    assertThat(marks.at("/submissions/0/verdict").asText()).isEqualTo("CE");
    assertThat(marks.at("/submissions/1/score").asInt()).isEqualTo(1);
  }

  @Test
  void aWorkerRunsJunitTests() throws Exception {
    Path lab = Path.of("examples/heap-lab").toAbsolutePath();
    Path people = Files.createDirectory(folder.resolve("class"));
    Files.writeString(
        people.resolve("ada.java"),
        Files.readString(lab.resolve("src/main/java/Heap.java")).replace("peek", "peak"));
    worker("one", 1);

    JsonNode marks =
        client().run("batch", lab.toString(), "class", "--json", "--out", "marks").json();

    assertThat(marks.findValuesAsText("worker")).hasSize(1);
    assertThat(marks.at("/submissions/0/score").asInt()).isEqualTo(80);
  }

  @Test
  void aJobOutlivesItsWorkerItsBrokerAndItsServer() throws Exception {
    ServerProcess server = server(0);
    Client student = server.client().addPerson("Student A", "");
    long first = student.submit("double", SLOW);
    Processes.await(
        "it says what it waits for",
        () -> student.get("/submissions/1/result").body().contains("Waiting for a worker"));

    Worker doomed = worker("one", 1);
    awaitProgress(student, first);
    assertThat(
            doomed
                .process()
                .descendants()
                .map(child -> Processes.commandLine(child) + environmentOf(child)))
        .isNotEmpty()
        .noneMatch(text -> text.contains(PASSWORD));
    doomed.process().destroyForcibly();
    Worker next = worker("one", 1);
    assertAccepted(student, first, next);
    assertThat(doomed.launch().errSoFar()).containsOnlyOnce("Fetched");
    assertThat(next.launch().errSoFar()).as("the cache of the same home").doesNotContain("Fetched");

    long second = student.submit("double", SLOW);
    awaitProgress(student, second);
    broker.kill();
    long third = student.submit("double", SLOW);
    Processes.await(
        "it says what it waits for",
        () -> server.client().get("/class/live").body().contains("Waiting for the broker"));
    broker.start();
    assertAccepted(student, second, next);
    assertAccepted(student, third, next);

    long fourth = student.submit("double", SLOW);
    awaitProgress(student, fourth);
    server.process().destroyForcibly().waitFor();
    server(student.address().getPort());
    assertAccepted(student, fourth, next);

    long fifth = student.submit("double", SLOW);
    awaitProgress(student, fifth);
    next.process().destroy();
    assertAccepted(student, fifth, next);
    assertThat(next.process().waitFor()).isZero();
    assertThat(json(student.get("/api/scoreboard")).at("/0/problems/0/attempts").asInt())
        .isEqualTo(5);
  }

  @Test
  void aSignalForAWorkerAndItsRunsGivesNoWrongVerdict() throws Exception {
    Client student = server(0).client().addPerson("Student A", "");
    Worker stopped = worker("one", 1);
    long first = student.submit("double", SLOW);
    awaitProgress(student, first);
    Processes.terminateWithChildren(stopped.process(), each -> true);
    assertAccepted(student, first, stopped);
    assertThat(stopped.process().waitFor()).isZero();

    Worker hurried = worker("one", 1);
    long second = student.submit("double", SLOW);
    awaitProgress(student, second);
    hurried.process().destroy();
    Processes.await("it is finishing", () -> hurried.launch().errSoFar().contains("Finishing"));
    hurried.process().destroy();
    hurried.process().waitFor();
    assertAccepted(student, second, worker("one", 1));
  }

  @Test
  void anAlarmIsNamedEverywhereAndOnlyDelaysTheWork() throws Exception {
    Files.writeString(Files.createDirectory(folder.resolve("class")).resolve("ann.java"), SLOW);
    Client teacher = server(0).client();
    Client student = teacher.addPerson("Student A", "");
    Worker worker = worker("one", 1);
    Launch batch = client();
    Process waiting;
    long id;
    broker.control(List.of("set_vm_memory_high_watermark", "0.0000001"));
    try {
      Processes.await(
          "the teacher is told", () -> teacher.get("/class/live").body().contains("low on memory"));
      id = student.submit("double", SLOW);
      assertThat(student.get("/submissions/" + id + "/result").body()).contains("low on memory");
      waiting = batch.start("batch", "double", "class", "--out", "out");
      started.add(waiting);
      Processes.await("batch says so", () -> batch.errSoFar().contains("low on memory"));
      Invocation doctor = Invocation.run(folder, "doctor", "--broker", uri);
      assertThat(doctor.status()).isEqualTo(2);
      assertThat(doctor.err()).contains("low on memory");
    } finally {
      broker.control(List.of("set_vm_memory_high_watermark", "0.4"));
    }
    assertAccepted(student, id, worker);
    assertThat(batch.finish(waiting).status()).isZero();
  }

  @Test
  void resultsSayThatAWorkerHadNoSandbox() throws Exception {
    Files.writeString(Files.createDirectory(folder.resolve("class")).resolve("ann.java"), SLOW);
    Process worker = client().start("worker", "--jobs", "1", "--sandbox", "off");
    started.add(worker);
    for (String run : List.of("graded", "reused")) {
      Invocation batch = client().run("batch", "double", "class", "--json", "--out", "out");
      assertThat(batch.json().get("sandbox").asText()).as(run).isEqualTo("none");
      assertThat(batch.err()).contains("ran unconfined", ":" + worker.pid());
      assertThat(folder.resolve("out/index.html")).content().contains("Sandbox: none");
    }
  }

  @Test
  void aJobThatKillsEveryWorkerIsAJudgeErrorAndASecondResultIsDropped() throws Exception {
    Problem nim = Catalog.named("nim-game").judged();
    Job job =
        Job.of(
            nim,
            new Submission(List.of(new SourceFile("A.java", "class A {}"))),
            GradeOptions.defaults(nim),
            "");
    BrokerAddress address = new BrokerAddress(uri);
    try (BrokerPool client =
        new BrokerPool(
            address,
            "test",
            "own-pool",
            new Shipment.Flags(Encoding.DETECT, ReadOptions.OfFolder.PLAIN),
            note -> {})) {
      client.add(nim);
      FutureTask<GradeResult> fatal = inBackground(() -> client.grade(job, event -> {}));
      for (int death = 0; death < Queues.MAX_TRIES; death++) {
        try (Connection worker = address.connect("dying")) {
          take(worker.createChannel());
          assertThat(fatal).isNotDone();
        }
      }
      assertThat(fatal.get(1, TimeUnit.MINUTES).message())
          .contains("The judge failed", "5 workers");

      try (Connection worker = address.connect("repeating")) {
        Channel channel = worker.createChannel();
        assertThat(channel.messageCount(Queues.DEAD)).isPositive();
        for (Verdict verdict : List.of(Verdict.WA, Verdict.AC)) {
          FutureTask<GradeResult> grading = inBackground(() -> client.grade(job, event -> {}));
          GetResponse taken = take(channel);
          Message.Order order =
              (Message.Order)
                  Message.of(
                      new com.rabbitmq.client.Delivery(
                          taken.getEnvelope(), taken.getProps(), taken.getBody()));
          for (Verdict sent : List.of(verdict, Verdict.RE)) {
            channel.basicPublish(
                Queues.DIRECT,
                Queues.results(order.client()),
                new AMQP.BasicProperties.Builder().type("Reply").build(),
                new Message.Reply(order.id(), "repeating", Gradings.of(sent), null, null).body());
          }
          channel.basicAck(taken.getEnvelope().getDeliveryTag(), false);
          assertThat(grading.get(1, TimeUnit.MINUTES).verdict()).isEqualTo(verdict);
        }
      }
    }
  }

  @Test
  void aWorkerOfAnotherVersionTakesNoJobAndBothSidesSaySo() throws Exception {
    Worker worker = worker("one", 1);
    try (BrokerPool client =
        new BrokerPool(
            new BrokerAddress(uri),
            "test",
            "grundy-0.0.1-jdk11",
            new Shipment.Flags(Encoding.DETECT, ReadOptions.OfFolder.PLAIN),
            note -> {})) {
      Processes.await(
          "the worker says so",
          () ->
              worker
                  .launch()
                  .errSoFar()
                  .contains("takes no job from test: that is grundy-0.0.1-jdk11"));
      Processes.await(
          "the client says so", () -> client.machines().toString().contains("takes no job"));
      assertThat(client.slots()).isZero();
    }
  }

  @Test
  void doctorChecksThePasswordAndTheHostsName() throws Exception {
    String tls = "amqps://grundy:" + PASSWORD + "@localhost:" + tlsPort + "/grundy";
    String trusting = "?cacertfile=" + certificate.file();
    worker("one", 1);
    Invocation good = Launch.jar(folder).run("doctor", "--broker", tls + trusting + "&heartbeat=5");
    assertThat(good.status()).as(good.err()).isZero();
    assertThat(good.out()).contains("RabbitMQ", "1 grading at once");
    Map.of(
            tls,
            "certificate",
            tls.replace("localhost", "127.0.0.1") + trusting,
            "certificate",
            uri.replace(PASSWORD, PASSWORD + "x"),
            "password",
            uri + "x",
            "virtual host",
            uri.replace(PASSWORD, PASSWORD + " %"),
            "not of the form")
        .forEach(
            (wrong, cause) -> {
              Invocation bad = Invocation.run(folder, "doctor", "--broker", wrong);
              assertThat(bad.status()).isEqualTo(2);
              assertThat(bad.err()).contains(cause).doesNotContain(PASSWORD);
            });
    Invocation unconfined = client().with("PATH", "/nowhere").run("worker");
    assertThat(unconfined.status()).isEqualTo(2);
    assertThat(unconfined.err()).contains("--sandbox off");
  }

  private Launch client() throws IOException {
    return Launch.jar(folder).with("GRUNDY_BROKER", uri);
  }

  private ServerProcess server(int port) throws Exception {
    ServerProcess server =
        ServerProcess.start(
            folder, port, "the-teacher-s-own-token", "--class", "week2.yaml", "--broker", uri);
    started.add(server.process());
    return server;
  }

  private Worker worker(String home, int jobs) throws Exception {
    Launch launch =
        Launch.jar(Files.createDirectories(folder.resolve(home))).with("GRUNDY_BROKER", uri);
    Process process = launch.start("worker", "--jobs", Integer.toString(jobs));
    started.add(process);
    Processes.await(
        "the worker starts", () -> launch.errSoFar().contains("Ctrl-C") || !process.isAlive());
    assertThat(process.isAlive()).as(launch.errSoFar()).isTrue();
    return new Worker(process, launch);
  }

  private static void awaitProgress(Client student, long id) throws Exception {
    Processes.await(
        "a case is done",
        () ->
            student
                .get("/submissions/" + id + "/result")
                .body()
                .matches("(?s).*[12] of 4 cases.*"));
  }

  private static void assertAccepted(Client student, long id, Worker by) throws Exception {
    JsonNode done = student.awaitVerdict(id, 100);
    assertThat(done.get("verdict").asText()).as(done.get("message").asText()).isEqualTo("AC");
    assertThat(done.get("worker").asText()).endsWith(":" + by.process().pid());
  }

  private static GetResponse take(Channel channel) throws Exception {
    List<GetResponse> taken = new ArrayList<>();
    Processes.await(
        "a job comes",
        () -> {
          for (String queue : List.of(Queues.jobs("own-pool"), Queues.suspects("own-pool"))) {
            if (taken.isEmpty()) {
              Optional.ofNullable(channel.basicGet(queue, false)).ifPresent(taken::add);
            }
          }
          return !taken.isEmpty();
        });
    return taken.get(0);
  }

  private static FutureTask<GradeResult> inBackground(Callable<GradeResult> grading) {
    FutureTask<GradeResult> task = new FutureTask<>(grading);
    BrokerLink.daemon(task).start();
    return task;
  }

  private static String environmentOf(ProcessHandle process) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/environ"), ISO_8859_1);
    } catch (IOException gone) {
      return "";
    }
  }

  private static JsonNode withoutMeasures(JsonNode results) {
    for (String field :
        List.of("worker", "gradedAt", "cpuMillis", "wallMillis", "memoryKib", "shared")) {
      results.findParents(field).forEach(parent -> ((ObjectNode) parent).remove(field));
    }
    return results;
  }
}
