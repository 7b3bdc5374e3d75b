package grundy.bench;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Measures whether the time limits are fair to right solutions, on an idle and a busy machine. */
final class FairnessBenchmark {
  private static final int TRIES = 20;

  /** Answers the one-pile game, after using the milliseconds of CPU time that are filled in. */
  private static final String SPINNER =
      """
      import java.lang.management.*;

      public class Spinner {
        public static void main(String[] args) {
          ThreadMXBean threads = ManagementFactory.getThreadMXBean();
          long end = threads.getCurrentThreadCpuTime() + %dL * 1_000_000;
          while (threads.getCurrentThreadCpuTime() < end) {}
          System.out.println("First");
        }
      }
      """;

  private FairnessBenchmark() {}

  static void limits(Rig rig, PrintStream out) throws IOException, InterruptedException {
    out.println("the slowest case's share of the time limit, in fresh JVMs");
    for (CatalogProblem problem : Catalog.all()) {
      Path ordinary = Rig.SAMPLES.resolve(problem.id() + "/AC/OrdinaryScanner.java");
      out.printf(
          "%-28s limit %2d s, reference %2d%%, Scanner %2d%%%n",
          problem.id(),
          problem.judged().limits().cpuMillis() / 1000,
          percent(rig, problem, Path.of(problem.referencePath()).toAbsolutePath()),
          percent(rig, problem, ordinary));
    }
  }

  private static long percent(Rig rig, CatalogProblem problem, Path file)
      throws IOException, InterruptedException {
    long most = 0;
    for (JsonNode each :
        rig.grundy(0, "grade", problem.id(), file, "--fresh", "--json").json().get("cases")) {
      most = Math.max(most, each.get("cpuMillis").asLong());
    }
    return Math.round(100.0 * most / problem.judged().limits().cpuMillis());
  }

  static void underLoad(Rig rig, PrintStream out) throws IOException, InterruptedException {
    List<Process> rivals = new ArrayList<>();
    try {
      while (rivals.size() < 2 * Runtime.getRuntime().availableProcessors()) {
        // Each rival ends by itself if the benchmark is killed.
        rivals.add(new ProcessBuilder("sh", "-c", "while kill -0 $PPID; do :; done").start());
      }
      out.printf("beside %d busy processes, with a limit of 1.5 s%n", rivals.size());
      out.println("a third of the limit: " + verdicts(rig, 500));
      out.println("an endless loop: " + verdicts(rig, Integer.MAX_VALUE));
    } finally {
      rivals.forEach(Process::destroyForcibly);
    }
  }

  private static Map<String, Integer> verdicts(Rig rig, int cpuMillis)
      throws IOException, InterruptedException {
    Path source =
        Files.writeString(rig.folder().resolve("Spinner.java"), SPINNER.formatted(cpuMillis));
    Path input = Files.writeString(rig.folder().resolve("one-pile.in"), "1\n1\n1\n");
    Map<String, Integer> counts = new TreeMap<>();
    for (int each = 0; each < TRIES; each++) {
      ProcessBuilder grade =
          rig.command("grade", "nim-game", source, "--input", input, "--time-limit", 1.5, "--json");
      counts.merge(Timed.run(grade, rig.folder()).json().path("verdict").asText(), 1, Integer::sum);
    }
    return counts;
  }
}
