package grundy.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Counts the wrong solutions that samples, random cases and strengthened cases reject. Each problem
 * is built from its samples, description and reference alone, so no case is made for a solution.
 */
final class StrengthBenchmark {
  private static final Path BLIND =
      Path.of("src/test/submissions/generators/blind").toAbsolutePath();

  private StrengthBenchmark() {}

  static void run(Rig rig, PrintStream out) throws IOException, InterruptedException {
    List<Path> problems;
    try (Stream<Path> all = Files.list(BLIND)) {
      problems = all.filter(each -> Files.exists(each.resolve("full.yaml"))).sorted().toList();
    }
    int[] totals = new int[4];
    for (Path problem : problems) {
      Path wrong = rig.folder().resolve("wrong-" + problem.getFileName());
      FileUtils.copyDirectory(problem.resolve("submissions/wrong_answer").toFile(), wrong.toFile());
      int all = FileUtils.listFiles(wrong.toFile(), null, false).size();
      // The other two sets hold the samples too, so they meet only what the samples accept.
      List<String> left = accepted(rig, copy(rig, problem, "samples"), wrong);
      FileUtils.listFiles(wrong.toFile(), null, false).stream()
          .filter(file -> !left.contains(file.getName().replace(".java", "")))
          .forEach(FileUtils::deleteQuietly);

      Path random = copy(rig, problem, "random");
      for (String size : List.of("small", "max")) {
        rig.grundy(
            0,
            "gen",
            random,
            "--out",
            random.resolve(size),
            "--family=random",
            "--count=10",
            "--seed=1",
            "--size",
            size);
      }
      Path strong = copy(rig, problem, "strong");
      Timed adding = rig.grundy(0, "gen", strong, "--strengthen", "--json");
      List<String> slipped = accepted(rig, strong, wrong);

      int[] counts = {
        all, all - left.size(), all - accepted(rig, random, wrong).size(), all - slipped.size()
      };
      print(out, problem.getFileName(), counts);
      out.printf(
          "  %d cases added in %.1f s; accepted: %s%n",
          adding.json().get("added").size(), adding.seconds(), slipped);
      for (int i = 0; i < totals.length; i++) {
        totals[i] += counts[i];
      }
    }
    print(out, "In all", totals);
  }

  private static void print(PrintStream out, Object name, int[] counts) {
    out.printf(
        "%s: of %d, the samples reject %d, 20 random cases %d, the strengthened cases %d%n",
        name, counts[0], counts[1], counts[2], counts[3]);
  }

  private static Path copy(Rig rig, Path problem, String purpose) throws IOException {
    Path folder = rig.folder().resolve(problem.getFileName() + "-" + purpose);
    FileUtils.copyDirectory(
        problem.resolve("samples").toFile(), folder.resolve("samples").toFile());
    Files.copy(problem.resolve("full.yaml"), folder.resolve("grundy.yaml"));
    Files.copy(problem.resolve("Reference.java"), folder.resolve("Reference.java"));
    return folder;
  }

  private static List<String> accepted(Rig rig, Path problem, Path solutions)
      throws IOException, InterruptedException {
    Timed batch =
        rig.grundy(
            0, "batch", problem, solutions, "--out", problem + "-marks", "--fail-fast", "--json");
    List<String> names = new ArrayList<>();
    for (JsonNode each : batch.json().get("submissions")) {
      String verdict = each.get("verdict").asText();
      if (verdict.equals("CE")) {
        throw new IllegalStateException(each.get("name") + " does not compile");
      } else if (verdict.equals("AC")) {
        names.add(each.get("name").asText());
      }
    }
    return names;
  }
}
