package grundy.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Counts the runs of {@code stress} a second. The baseline is given its inputs ready-made. */
final class StressBenchmark {
  private static final int ROUNDS = 3;
  private static final int BASELINE_RUNS = 30;

  private static final String SUM =
      "Scanner in = new Scanner(System.in); long sum = 0; for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt(); System.out.println(sum);";
  private static final Map<String, String> PROGRAMS =
      Map.of(
          "Main",
          SUM,
          "Brute",
          SUM,
          "Gen",
          "Random random = new Random(Long.parseLong(args[0])); int n = 1 + random.nextInt(20); System.out.println(n); while (n-- > 0) System.out.print(random.nextInt(100) + \" \");",
          "Check",
          "System.exit(new Scanner(new File(args[1])).nextLong() == new Scanner(new File(args[2])).nextLong() ? 0 : 1);");

  private StressBenchmark() {}

  static void onAFolder(Rig rig, PrintStream out) throws IOException, InterruptedException {
    Path folder = Files.createDirectory(rig.folder().resolve("sum"));
    for (Map.Entry<String, String> program : PROGRAMS.entrySet()) {
      Files.writeString(
          folder.resolve(program.getKey() + ".java"),
          "import java.io.*; import java.util.*; public class %s { public static void main(String[] args) throws Exception { %s } }"
              .formatted(program.getKey(), program.getValue()));
    }
    Files.writeString(
        folder.resolve("grundy.yaml"),
        "generator: Gen.java\nreference: Brute.java\nchecker: Check.java\n");
    Series slow = Series.ofRates();
    Series quick = Series.ofRates();
    for (int round = 0; round < ROUNDS; round++) {
      slow.add(10 / Baseline.stress(rig, folder, 10));
      Timed search = rig.grundy(0, "stress", folder, folder.resolve("Main.java"), "--json");
      quick.add(search.json().get("runs").asDouble() / search.seconds());
    }
    out.printf(
        "baseline: %s%nstress with a generator, reference and checker: %s, %.0f times as many%n",
        slow, quick, quick.median() / slow.median());
  }

  /** Each is timed once, from the start to the shrunk input. */
  static void generators(Rig rig, PrintStream out) throws IOException, InterruptedException {
    Series times = Series.ofSeconds();
    try (Stream<Path> folders = Files.list(Rig.SAMPLES.resolveSibling("generators/blind"))) {
      for (Path folder : folders.sorted().toList()) {
        Timed search =
            rig.grundy(
                1,
                "stress",
                folder,
                folder.resolve("Main.java"),
                "--generator=" + folder.resolve("Gen.java"),
                "--reference=" + folder.resolve("Brute.java"),
                "--seed=1",
                "--json");
        times.add(search.seconds());
        out.printf(
            "%s: %.1f s, %s%n",
            folder.getFileName(),
            search.seconds(),
            search.json().at("/counterexample/origin").asText());
      }
    }
    out.println("all: " + times);
  }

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
