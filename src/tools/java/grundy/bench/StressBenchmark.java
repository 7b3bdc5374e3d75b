package grundy.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** Counts the runs of {@code stress} a second. The baseline is given its inputs ready-made. */
final class StressBenchmark {
  private static final int ROUNDS = 3;
  private static final int BASELINE_RUNS = 30;

  private StressBenchmark() {}

  static void run(Rig rig, PrintStream out) throws IOException, InterruptedException {
    for (String size : List.of("tiny", "max")) {
      Path cases = rig.folder().resolve("stress-" + size);
      rig.grundy(
          0,
          "gen",
          "nim-game",
          "--size",
          size,
          "--count",
          BASELINE_RUNS,
          "--seed",
          1,
          "--out",
          cases);
      Series slow = Series.ofRates();
      Series quick = Series.ofRates();
      for (int round = 0; round < ROUNDS; round++) {
        slow.add(BASELINE_RUNS / Baseline.run(rig, rig.unseenNim(), cases));
        Timed search =
            rig.grundy(0, "stress", "nim-game", rig.unseenNim(), "--size", size, "--json");
        JsonNode result = search.json();
        quick.add(result.get("runs").asDouble() / search.seconds());
      }
      out.printf("baseline, %s: %s%n", size, slow);
      out.printf(
          "stress --size %s, over the whole process: %s, %.0f times as many%n",
          size, quick, quick.median() / slow.median());
    }
  }
}
