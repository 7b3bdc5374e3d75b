package grundy.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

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
        """
        generator: Gen.java
        reference: Brute.java
        checker: Check.java
        input: |
          n=1..20
          a[n]=0..99
        """);
    Series slow = Series.ofRates();
    Series quick = Series.ofRates();
    Series described = Series.ofRates();
    for (int round = 0; round < ROUNDS; round++) {
      slow.add(10 / Baseline.stress(rig, folder, 10));
      Timed search = rig.grundy(0, "stress", folder, folder.resolve("Main.java"), "--json");
      quick.add(search.json().get("runs").asDouble() / search.seconds());
      // A size is drawn from the description, and not by the generator.
      search =
          rig.grundy(0, "stress", folder, folder.resolve("Main.java"), "--size=tiny", "--json");
      described.add(search.json().get("runs").asDouble() / search.seconds());
    }
    out.printf(
        "baseline: %s%nstress with a generator, reference and checker: %s, %.0f times as many%n",
        slow, quick, quick.median() / slow.median());
    out.printf(
        "tiny inputs from a description: %s, %.0f times as many%n",
        described, described.median() / slow.median());
  }

  /** Each is timed once, from the start to the shrunk input, with each source of inputs alone. */
  static void blindProblems(Rig rig, PrintStream out) throws IOException, InterruptedException {
    for (String source : List.of("Gen.java", "grundy.yaml", "samples")) {
      Series times = Series.ofSeconds();
      try (Stream<Path> folders = Files.list(Rig.SAMPLES.resolveSibling("generators/blind"))) {
        for (Path whole : folders.sorted().toList()) {
          Path folder = Files.createTempDirectory(rig.folder(), "blind");
          for (String name : List.of("Main.java", "Brute.java", source)) {
            FileUtils.copyToDirectory(whole.resolve(name).toFile(), folder.toFile());
          }
          Timed search =
              Timed.run(rig.command("stress", folder, "--seed=1", "--json"), rig.folder());
          times.add(search.seconds());
          String input = search.json().at("/counterexample/input").asText();
          out.printf(
              "%s from %s: %.1f s, %s%n",
              whole.getFileName(),
              source,
              search.seconds(),
              search.status() == 1
                  ? input.strip().split("\\s+", -1).length + " tokens"
                  : "not found");
        }
      }
      out.println("all from " + source + ": " + times);
    }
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
