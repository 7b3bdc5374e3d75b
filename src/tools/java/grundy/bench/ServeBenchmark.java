package grundy.bench;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Client;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Times {@code grundy serve}: for one learner, and for a class at its deadline. */
final class ServeBenchmark {
  private static final String NIM = "nim-game";
  private static final long EDITING_MILLIS = 1_000;
  private static final int PEOPLE = 200;
  private static final List<String> PAGES =
      List.of("/", "/problems/" + NIM, "/submissions", "/api/scoreboard");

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

  private final Rig rig;
  private final PrintStream out;
  private final AtomicInteger solutions = new AtomicInteger();

  ServeBenchmark(Rig rig, PrintStream out) {
    this.rig = rig;
    this.out = out;
  }

  void alone(double baselineSeconds) throws Exception {
    try (Service server = Service.start(rig, "serve", "--port", 0)) {
      Client client = server.client();
      millisFor(client, "/problems/" + NIM);
      Rig.awaitArchives(server.home());
      Series times = Series.ofSeconds();
      for (int each = 0; each < 20; each++) {
        Thread.sleep(EDITING_MILLIS);
        long start = System.nanoTime();
        grade(client, RIGHT, 10);
        times.add((System.nanoTime() - start) / 1e9);
      }
      out.printf(
          "from POST to the verdict: %s, %.1f times faster%n",
          times, baselineSeconds / times.median());
    }
  }

  static Path assignment(Rig rig) throws IOException {
    return Files.writeString(
        rig.folder().resolve("lab.yaml"),
        "seed: 4711\nproblems: [nim-game, misere-nim, nimble-game]\n");
  }

  void hostClass() throws Exception {
    try (Service server = Service.start(rig, "serve", "--port", 0, "--class", assignment(rig))) {
      Client teacher = server.client();
      List<Client> people = new ArrayList<>();
      while (people.size() < PEOPLE) {
        people.add(teacher.addPerson("Student " + people.size(), ""));
      }
      for (String path : PAGES) {
        millisFor(people.get(0), path);
      }
      Rig.awaitArchives(server.home());
      deadline(server, teacher, people);
    }
  }

  /** Everyone submits within one minute, and asks for the verdict each second. */
  private void deadline(Service server, Client teacher, List<Client> people) throws Exception {
    List<String> kinds = new ArrayList<>(Collections.nCopies(14, RIGHT));
    kinds.addAll(WRONG);
    ScheduledExecutorService pool = Executors.newScheduledThreadPool(PEOPLE);
    try {
      long start = System.nanoTime();
      List<Future<Integer>> scores = new ArrayList<>();
      for (Client person : people) {
        String kind = kinds.get(scores.size() * 7 % kinds.size());
        scores.add(
            pool.schedule(
                () -> grade(person, kind, 1_000),
                scores.size() * 60_000L / PEOPLE,
                TimeUnit.MILLISECONDS));
      }
      Series pages = Series.ofMillis();
      List<Long> memory = new ArrayList<>();
      Map<String, Integer> totals = new HashMap<>();
      int visits = 0;
      for (Future<Integer> score : scores) {
        for (; !score.isDone(); Thread.sleep(100)) {
          pages.add(
              millisFor(
                  people.get(visits / PAGES.size() % PEOPLE), PAGES.get(visits++ % PAGES.size())));
        }
        totals.put("Student " + totals.size(), score.get());
        memory.add(server.residentMib());
      }
      for (JsonNode line : Client.json(teacher.get("/api/scoreboard"))) {
        if (line.get("total").asInt() != totals.get(line.get("name").asText())) {
          throw new IllegalStateException("a wrong total: " + line);
        }
      }
      out.printf(
          "%d people submit in a minute; every verdict and total is right after %.0f s%n",
          PEOPLE, (System.nanoTime() - start) / 1e9);
      out.printf("pages meanwhile: %s%n", pages);
      out.printf(
          "the server's memory after 50, 100 and 200 verdicts: %d, %d and %d MiB%n",
          memory.get(49), memory.get(99), memory.get(PEOPLE - 1));
    } finally {
      pool.shutdownNow();
    }
  }

  /**
   * Returns the score. The class gets a new name, so neither the source nor its class file has been
   * met before.
   */
  private int grade(Client client, String kind, long pollMillis) throws Exception {
    String verdict = kind.substring(0, kind.indexOf('/'));
    String source =
        Files.readString(Rig.SAMPLES.resolve(NIM).resolve(kind.replace("CE/", "AC/") + ".java"))
                .replace(
                    kind.substring(kind.indexOf('/') + 1), "Solution" + solutions.incrementAndGet())
            + (verdict.equals("CE") ? "}" : "");
    JsonNode done = client.awaitVerdict(client.submit(NIM, source), pollMillis);
    if (!done.get("verdict").asText().equals(verdict)) {
      throw new IllegalStateException(kind + " got " + done);
    }
    return done.get("score").asInt();
  }

  static double millisFor(Client client, String path) throws Exception {
    long start = System.nanoTime();
    int status = client.get(path).statusCode();
    if (status != 200) {
      throw new IllegalStateException(path + " answered " + status);
    }
    return (System.nanoTime() - start) / 1e6;
  }
}
