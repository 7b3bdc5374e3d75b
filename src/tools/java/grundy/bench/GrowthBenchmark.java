package grundy.bench;

import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** Shows how time and the judge's memory grow with the work. */
final class GrowthBenchmark {
  private final Rig rig;
  private final PrintStream out;

  GrowthBenchmark(Rig rig, PrintStream out) {
    this.rig = rig;
    this.out = out;
  }

  void run() throws IOException, InterruptedException {
    for (int count : List.of(10, 100, 1_000)) {
      Path cases = rig.folder().resolve("growth-" + count);
      show(
          "gen of " + count + " full-size cases",
          rig.grundy(0, "gen", "nim-game", "--size", "max", "--count", count, "--out", cases));
      show("grade on them", rig.grundy(0, "grade", cases, rig.unseenNim()));
    }
    for (int runs : List.of(5_000, 50_000)) {
      show(
          "stress, " + runs + " tiny runs",
          rig.grundy(
              0,
              "stress",
              "nim-game",
              rig.unseenNim(),
              "--size",
              "tiny",
              "--runs",
              runs,
              "--seconds",
              600));
    }
    slowestInput();
  }

  private void slowestInput() throws IOException, InterruptedException {
    double most = 0;
    String slowest = "";
    for (CatalogProblem problem : Catalog.all()) {
      for (var family : problem.games().families()) {
        double seconds =
            rig.grundy(0, "gen", problem.id(), "--size", "max", "--family", family.name())
                .seconds();
        if (seconds > most) {
          most = seconds;
          slowest = problem.id() + " " + family.name();
        }
      }
    }
    out.printf("gen of one full-size input, the slowest family: %.2f s, %s%n", most, slowest);
  }

  private void show(String work, Timed timed) {
    out.printf("%s: %.1f s, %d MiB%n", work, timed.seconds(), timed.peakMib());
  }
}
