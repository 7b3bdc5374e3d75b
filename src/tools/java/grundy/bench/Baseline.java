package grundy.bench;

import grundy.io.Bytes;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The plain shell loop: javac, then one java and one cmp for each case. */
final class Baseline {
  private static final String COMPILE = "javac -d classes \"$1\" || exit 1\n";
  private static final String LOOP =
      """
      for input in "$2"/*.in; do
        java -cp classes "$3" <"$input" >actual.txt && cmp -s actual.txt "${input%.in}.ans" || exit 1
      done
      """;

  private Baseline() {}

  /** The folder with the cases that {@code grade} runs, written on first use. */
  static Path cases(Rig rig, Problem problem) throws IOException {
    Path folder = rig.folder().resolve("cases-of-" + problem.id());
    if (Files.notExists(folder)) {
      Files.createDirectory(folder);
      for (TestCase each : problem.cases(Problem.DEFAULT_SEED)) {
        var data = each.data().get();
        write(data.input(), folder.resolve(each.name() + ".in"));
        write(data.answer(), folder.resolve(each.name() + ".ans"));
      }
    }
    return folder;
  }

  private static void write(Bytes bytes, Path file) throws IOException {
    try (InputStream in = bytes.open()) {
      Files.copy(in, file);
    }
  }

  static double compileAndRun(Rig rig, Path source, Path cases)
      throws IOException, InterruptedException {
    return seconds(rig, COMPILE + LOOP, source, cases);
  }

  /**
   * Times so many rounds of a generator, a solution, a reference and a checker, which are compiled
   * first.
   */
  static double stress(Rig rig, Path folder, int rounds) throws IOException, InterruptedException {
    seconds(rig, "javac -d classes \"$2\"/*.java", folder, folder);
    return seconds(
        rig,
        "for seed in $(seq "
            + rounds
            + "); do java -cp classes Gen $seed >in.txt && java -cp classes Main <in.txt >actual.txt"
            + " && java -cp classes Brute <in.txt >answer.txt && java -cp classes Check in.txt actual.txt answer.txt || exit 1; done",
        folder,
        folder);
  }

  /** Times the loop alone. */
  static double run(Rig rig, Path source, Path cases) throws IOException, InterruptedException {
    seconds(rig, COMPILE, source, cases);
    return seconds(rig, LOOP, source, cases);
  }

  private static double seconds(Rig rig, String script, Path source, Path cases)
      throws IOException, InterruptedException {
    String mainClass = source.getFileName().toString().replace(".java", "");
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-c", script, "sh", source.toString(), cases.toString(), mainClass)
            .directory(rig.folder().toFile());
    String jdk = Path.of(System.getProperty("java.home"), "bin").toString();
    shell.environment().put("PATH", jdk + ":" + System.getenv("PATH"));
    return Timed.run(shell, rig.folder()).expecting(0).seconds();
  }
}
