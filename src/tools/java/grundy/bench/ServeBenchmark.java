package grundy.bench;

import grundy.engine.judge.GradeResult;
import grundy.games.Catalog;
import grundy.store.history.History;
import grundy.testing.Client;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;

/** Times {@code grundy serve}: for one learner, under a crowd, and with a long history. */
public final class ServeBenchmark {
  /** How much of everything. */
  record Sizes(int alone, int crowd, int clients, int history) {}

  private static final String NIM = "nim-game";
  private static final long EDITING_MILLIS = 1_000;
  private static final int PAGE_SAMPLES = 20;
  private static final List<String> PAGES = List.of("/", "/problems/" + NIM, "/submissions");

  /** With 14 right ones they make 20. The folder is the verdict; CE is a right one, broken. */
  private static final List<String> WRONG =
      List.of(
          "WA/SixBitsOnly",
          "WA/StopsAtEmptyPile",
          "WA/LonePileAlwaysWins",
          "WA/OnlyPairsCancel",
          "RE/CountsOneTooSmall",
          "CE/OrdinaryScanner");

  private static final String RIGHT = "AC/OrdinaryScanner";

  private final Process server;
  private final Client client;
  private final PrintStream out;
  private final AtomicInteger solutions = new AtomicInteger();

  private ServeBenchmark(Process server, Client client, PrintStream out) {
    this.server = server;
    this.client = client;
    this.out = out;
  }

  /** Fails if any verdict is not the one that its submission was written to get. */
  public static void run(Path launcher, Path scratch, PrintStream out) throws Exception {
    run(launcher, scratch, new Sizes(15, 200, 20, 10_000), out);
  }

  /** The home is new, so the figures are those of a user who has only ever run {@code serve}. */
  static void run(Path launcher, Path scratch, Sizes sizes, PrintStream out) throws Exception {
    Path folder = Files.createTempDirectory(Files.createDirectories(scratch), "serve-");
    Path home = folder.toAbsolutePath().resolve("home");
    Path log = folder.resolve("log.txt");
    ProcessBuilder command =
        new ProcessBuilder(launcher.toAbsolutePath().toString(), "serve", "--port", "0")
            .directory(folder.toFile())
            .redirectError(log.toFile());
    command.environment().put("GRUNDY_HOME", home.toString());
    Process server = command.start();
    try {
      String address = server.inputReader(StandardCharsets.UTF_8).readLine();
      if (address == null) {
        throw new IllegalStateException("serve did not start: " + Files.readString(log));
      }
      ServeBenchmark benchmark = new ServeBenchmark(server, new Client(URI.create(address)), out);
      benchmark.alone(sizes.alone());
      benchmark.crowd(sizes.crowd(), sizes.clients());
      benchmark.longHistory(home, sizes.history());
    } finally {
      server.destroy();
      server.waitFor();
    }
  }

  private void alone(int submissions) throws Exception {
    for (String path : PAGES) {
      millisFor(path);
    }
    Series times = Series.ofSeconds();
    for (int each = 0; each < submissions; each++) {
      Thread.sleep(EDITING_MILLIS);
      times.add(secondsToGrade(RIGHT, 10));
    }
    out.printf("from POST to the verdict, one at a time: %s%n", times);
  }

  private void crowd(int submissions, int clients) throws Exception {
    List<String> kinds = new ArrayList<>(Collections.nCopies(14, RIGHT));
    kinds.addAll(WRONG);
    ExecutorService pool = Executors.newFixedThreadPool(clients);
    try {
      long start = System.nanoTime();
      List<Future<Double>> gradings = new ArrayList<>();
      for (int each = 0; each < submissions; each++) {
        String kind = kinds.get(each * 7 % kinds.size());
        gradings.add(pool.submit(() -> secondsToGrade(kind, 100)));
      }
      Series pages = Series.ofMillis();
      List<Long> memory = new ArrayList<>();
      int visits = 0;
      for (Future<Double> grading : gradings) {
        while (!grading.isDone()) {
          pages.add(millisFor(PAGES.get(visits++ % PAGES.size())));
          Thread.sleep(100);
        }
        grading.get();
        memory.add(residentMib());
      }
      out.printf(
          "%d submissions from %d clients, all with the right verdict: %.1f s%n",
          submissions, clients, (System.nanoTime() - start) / 1e9);
      out.printf("pages meanwhile: %s%n", pages);
      int quarter = submissions / 4;
      out.printf(
          "the server's memory: %d MiB after %d, %d MiB after %d, %d MiB after %d%n",
          memory.get(quarter - 1),
          quarter,
          memory.get(2 * quarter - 1),
          2 * quarter,
          memory.get(submissions - 1),
          submissions);
    } finally {
      pool.shutdownNow();
    }
  }

  /** Copies of a real result, written beside the running server as {@code grade} would. */
  private void longHistory(Path home, int size) throws Exception {
    try (History history = History.open(home)) {
      GradeResult result = Objects.requireNonNull(history.find(1).orElseThrow().result());
      for (long count = history.count(null); count < size; count++) {
        history.record(Catalog.named(NIM), result);
      }
    }
    for (String path : List.of("/submissions", "/submissions?page=" + size, "/")) {
      Series times = Series.ofMillis();
      for (int each = 0; each < PAGE_SAMPLES; each++) {
        times.add(millisFor(path));
      }
      String name = path.contains("?") ? "the last page of /submissions" : path;
      out.printf("%s with %,d submissions: %s%n", name, size, times);
    }
  }

  /** The class gets a new name, so neither the source nor its class file has been met before. */
  private double secondsToGrade(String kind, long pollMillis) throws Exception {
    String verdict = kind.substring(0, kind.indexOf('/'));
    String name = kind.substring(kind.indexOf('/') + 1);
    String source =
        Files.readString(Rig.SAMPLES.resolve(NIM).resolve(kind.replace("CE/", "AC/") + ".java"))
                .replace(name, "Solution" + solutions.incrementAndGet())
            + (verdict.equals("CE") ? "}" : "");
    long start = System.nanoTime();
    String given =
        client.awaitVerdict(client.submit(NIM, source), pollMillis).get("verdict").asText();
    if (!given.equals(verdict)) {
      throw new IllegalStateException(kind + " got " + given);
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private double millisFor(String path) throws Exception {
    long start = System.nanoTime();
    int status = client.get(path).statusCode();
    if (status != 200) {
      throw new IllegalStateException(path + " answered " + status);
    }
    return (System.nanoTime() - start) / 1e6;
  }

  /** The launcher becomes the server's JVM, so its process is the server's. */
  private long residentMib() throws IOException {
    return Files.readAllLines(Path.of("/proc/" + server.pid() + "/status")).stream()
            .filter(line -> line.startsWith("VmRSS:"))
            .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
            .findFirst()
            .orElseThrow()
        / 1024;
  }
}
