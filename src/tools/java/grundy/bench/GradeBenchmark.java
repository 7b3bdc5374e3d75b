package grundy.bench;

import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Times {@code grade}, each round beside a round of the baseline. */
final class GradeBenchmark {
  private static final int ROUNDS = 9;
  private static final int LONG_ROUNDS = 3;
  private static final int SAVES = 20;

  /** A person does not save again at once, and the judge prepares for the next save meanwhile. */
  private static final long EDITING_MILLIS = 1_000;

  private final Rig rig;
  private final PrintStream out;
  private final Series baseline = Series.ofSeconds();

  GradeBenchmark(Rig rig, PrintStream out) {
    this.rig = rig;
    this.out = out;
  }

  double baselineSeconds() throws IOException, InterruptedException {
    if (baseline.isEmpty()) {
      for (int round = 0; round < LONG_ROUNDS; round++) {
        measureBaseline();
      }
      out.println("baseline: " + baseline);
    }
    return baseline.median();
  }

  private void measureBaseline() throws IOException, InterruptedException {
    Path cases = Baseline.cases(rig, Catalog.named("nim-game").judged());
    baseline.add(Baseline.compileAndRun(rig, rig.unseenNim(), cases));
  }

  void rightSolution() throws IOException, InterruptedException {
    Series shared = Series.ofSeconds();
    Series fresh = Series.ofSeconds();
    for (int round = 0; round < ROUNDS; round++) {
      measureBaseline();
      shared.add(rig.grundy(0, "grade", "nim-game", rig.unseenNim()).seconds());
      fresh.add(rig.grundy(0, "grade", "nim-game", rig.unseenNim(), "--fresh").seconds());
    }
    out.println("baseline: " + baseline);
    compare("grade nim-game", shared, baseline.median());
    compare("grade nim-game --fresh", fresh, baseline.median());
  }

  /**
   * Forty right solutions that a model wrote in many styles, knowing nothing of how JVMs are
   * shared.
   */
  void styles() throws IOException, InterruptedException {
    Path cases = Baseline.cases(rig, Catalog.named("nim-game").judged());
    List<Double> ratios = new ArrayList<>();
    List<Double> unshared = new ArrayList<>();
    try (Stream<Path> files =
        Files.list(Path.of("src/test/submissions/styles/AC").toAbsolutePath())) {
      for (Path file : files.sorted().toList()) {
        double slow = Baseline.compileAndRun(rig, file, cases);
        Timed graded = rig.grundy(0, "grade", "nim-game", file, "--json");
        ratios.add(slow / graded.seconds());
        if (!graded.json().at("/cases/0/shared").asBoolean()) {
          unshared.add(slow / graded.seconds());
        }
      }
    }
    Collections.sort(ratios);
    Collections.sort(unshared);
    out.printf(
        "%d styles, each against its own baseline: %.1f times faster (%.1f to %.1f)%n",
        ratios.size(), ratios.get(ratios.size() / 2), ratios.get(0), ratios.get(ratios.size() - 1));
    out.printf(
        "the %d that cannot share: %.1f times faster%n",
        unshared.size(), unshared.get(unshared.size() / 2));
  }

  /** Ordinary things that cost a judge more than a plain right solution does. */
  void habits() throws IOException, InterruptedException {
    double slow = baselineSeconds();
    Map<String, String> starts = new LinkedHashMap<>();
    starts.put(
        "a contest template",
        "java.util.Locale.setDefault(java.util.Locale.US); if (System.getProperty(\"ONLINE_JUDGE\") == null)"
            + " System.setIn(new java.io.FileInputStream(\"input.txt\")); solve(); System.exit(0);");
    starts.put("a crash on every case", "solve(); args[0].length();");
    starts.put("an endless recursion", "main(args);");
    for (Map.Entry<String, String> start : starts.entrySet()) {
      Series times = Series.ofSeconds();
      for (int round = 0; round < 5; round++) {
        Path file =
            Files.writeString(
                rig.unseenNim(),
                rig.unseenNimSource()
                    .replace(
                        "main(String[] args) {",
                        "main(String[] args) throws Exception { "
                            + start.getValue()
                            + " } static void solve() {"));
        times.add(
            rig.grundy(start.getKey().contains("template") ? 0 : 1, "grade", "nim-game", file)
                .seconds());
      }
      compare(start.getKey(), times, slow);
    }
    Series first = Series.ofSeconds();
    for (int round = 0; round < LONG_ROUNDS; round++) {
      Path home = Files.createTempDirectory(rig.folder(), "home-");
      ProcessBuilder grade = rig.command("grade", "nim-game", rig.unseenNim());
      grade.environment().put("GRUNDY_HOME", home.toString());
      first.add(Timed.run(grade, rig.folder()).expecting(0).seconds());
      Rig.awaitArchives(home);
    }
    compare("the first grading ever", first, slow);
  }

  void watch() throws IOException, InterruptedException {
    double slow = baselineSeconds();
    Series times = Series.ofSeconds();
    Process judge =
        rig.command("grade", "nim-game", rig.unseenNim(), "--watch")
            .redirectErrorStream(true)
            .start();
    try (BufferedReader lines = judge.inputReader(StandardCharsets.UTF_8)) {
      awaitAccepted(lines);
      for (int save = 0; save < SAVES; save++) {
        Thread.sleep(EDITING_MILLIS);
        long start = System.nanoTime();
        rig.unseenNim();
        awaitAccepted(lines);
        times.add((System.nanoTime() - start) / 1e9);
      }
    } finally {
      judge.destroy();
      judge.waitFor();
    }
    compare("from a save to the verdict and report", times, slow);
  }

  private static void awaitAccepted(BufferedReader lines) throws IOException {
    StringBuilder said = new StringBuilder();
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      said.append(line).append('\n');
      if (line.startsWith("Watching")) {
        break;
      }
    }
    if (!said.toString().contains("Accepted")) {
      throw new IllegalStateException(said.toString());
    }
  }

  void wrongSolutions() throws IOException, InterruptedException {
    List<Path> files;
    try (Stream<Path> wrong = Files.list(Rig.SAMPLES.resolve("nim-game/WA"))) {
      files = wrong.sorted().toList();
    }
    for (String command : List.of("grade", "stress")) {
      Series times = Series.ofSeconds();
      for (int round = 0; round < LONG_ROUNDS; round++) {
        for (Path file : files) {
          times.add(rig.grundy(1, command, "nim-game", file).seconds());
        }
      }
      out.printf(
          "%s of %d wrong solutions, shrinking included: %s%n", command, files.size(), times);
    }
  }

  void references() throws IOException, InterruptedException {
    Series slow = Series.ofSeconds();
    Series quick = Series.ofSeconds();
    long peakMib = 0;
    String largest = "";
    for (int round = 0; round < LONG_ROUNDS; round++) {
      double baselineSum = 0;
      double sum = 0;
      for (CatalogProblem problem : Catalog.all()) {
        Path reference = Path.of(problem.referencePath()).toAbsolutePath();
        baselineSum +=
            Baseline.compileAndRun(rig, reference, Baseline.cases(rig, problem.judged()));
        Timed graded = rig.grundy(0, "grade", problem.id(), reference);
        sum += graded.seconds();
        if (graded.peakMib() > peakMib) {
          peakMib = graded.peakMib();
          largest = problem.id();
        }
      }
      slow.add(baselineSum);
      quick.add(sum);
    }
    out.println("baseline: " + slow);
    compare("all problems, the first round with no case cached", quick, slow.median());
    out.printf("the judge's peak memory: %d MiB, on %s%n", peakMib, largest);
  }

  private void compare(String work, Series times, double baselineSeconds) {
    out.printf("%s: %s, %.1f times faster%n", work, times, baselineSeconds / times.median());
  }
}
