package grundy.problem.guess;

import grundy.io.Bytes;
import grundy.problem.description.Description;
import grundy.problem.description.Violation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Counts the problems whose secret inputs are all read, bounds aside, by the shape guessed from
 * their samples. The argument is a folder of problems, each with {@code sample} and {@code secret}.
 */
public final class ShapeSurvey {
  private ShapeSurvey() {}

  public static void main(String[] args) throws IOException {
    List<Path> problems = list(Path.of(args[0])).stream().filter(Files::isDirectory).toList();
    List<Double> millis = new ArrayList<>();
    int read = 0;
    for (Path problem : problems) {
      List<Bytes> samples = inputs(problem.resolve("sample"));
      long start = System.nanoTime();
      InputGuess guess = InputGuess.from(samples, "");
      millis.add((System.nanoTime() - start) / 1e6);
      String outcome = "no shape fits";
      if (guess instanceof InputGuess.Fits fits) {
        Description description = fits.description();
        Optional<Violation> violation =
            inputs(problem.resolve("secret")).stream()
                .flatMap(secret -> description.checkShape(secret).stream())
                .findFirst();
        read += violation.isEmpty() ? 1 : 0;
        outcome =
            violation.map(Violation::text).orElse("read") + "\n" + description.text().indent(4);
      }
      System.out.println(problem.getFileName() + ": " + outcome.stripTrailing());
    }
    double first = millis.get(0);
    millis.sort(null);
    System.out.printf(
        "%d of %d read; a guess takes %.0f ms at first, and %.1f ms at the median%n",
        read, problems.size(), first, millis.get(millis.size() / 2));
  }

  static List<Bytes> inputs(Path folder) throws IOException {
    List<Bytes> inputs = new ArrayList<>();
    for (Path file : list(folder)) {
      if (file.toString().endsWith(".in")) {
        inputs.add(Bytes.of(Files.readString(file)));
      }
    }
    return inputs;
  }

  static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
