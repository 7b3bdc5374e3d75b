package grundy.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Measures how much CPU time a shared JVM saves a program that leans on the JDK. */
final class WarmthBenchmark {
  private static final int CASES = 12;
  private static final int FRESH_CASES = 3;
  private static final List<Integer> SIZES = List.of(3_000, 10_000, 30_000, 100_000);

  private static final String PROGRAM =
      """
      import java.io.*;
      import java.math.*;
      import java.util.*;
      import java.util.regex.*;
      import java.util.stream.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          PrintWriter out = new PrintWriter(OutputStream.nullOutputStream());
          BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
          %s
          System.out.println("done");
        }
      }
      """;

  private static final Map<String, String> HABITS =
      Map.of(
          "Scanner",
          "for (Scanner in = new Scanner(lines); in.hasNextInt(); ) out.println(in.nextInt());",
          "printf",
          "lines.lines().forEach(line -> out.printf(\"%8.2f%n\", Long.parseLong(line) / 7.0));",
          "streams",
          "lines.lines().map(Long::valueOf).sorted().collect(Collectors.groupingBy(x -> x % 999,"
              + " TreeMap::new, Collectors.mapping(String::valueOf, Collectors.joining())));",
          "regex",
          "lines.lines().forEach(line -> out.println(line.replaceAll(\"(\\\\d)\\\\1+\", \"$1\")"
              + ".matches(\"(\\\\d{2})*[13579]\")));",
          "BigInteger",
          "lines.lines().forEach(line -> out.println(new BigInteger(line).pow(9)"
              + ".mod(BigInteger.TEN.pow(40))));",
          "all at once",
          "new Scanner(lines).tokens().map(BigDecimal::new).sorted().forEach(x ->"
              + " out.printf(\"%,.1f %s%n\", x, x.pow(3).toString().replaceAll(\"0+\", \"\")));");

  private WarmthBenchmark() {}

  static void run(Rig rig, PrintStream out) throws IOException, InterruptedException {
    out.println("CPU time of a case, fresh and in a shared JVM");
    for (Map.Entry<String, String> habit : new TreeMap<>(HABITS).entrySet()) {
      Path source =
          Files.writeString(rig.folder().resolve("Main.java"), PROGRAM.formatted(habit.getValue()));
      for (int size : SIZES) {
        double fresh = mean(millis(rig, problem(rig, size, FRESH_CASES), source, "--fresh"));
        List<Long> shared = millis(rig, problem(rig, size, CASES), source, "--all");
        double warm = mean(shared.subList(CASES / 2, CASES));
        out.printf(
            "%-12s %,7d numbers: %4.0f ms fresh; %4.1f times the first shared run, %4.1f times a warm one%n",
            habit.getKey(),
            size,
            fresh,
            fresh / Math.max(1, shared.get(0)),
            fresh / Math.max(1, warm));
      }
    }
  }

  private static Path problem(Rig rig, int size, int cases) throws IOException {
    Path folder = Files.createDirectories(rig.folder().resolve("warmth-" + size + "-" + cases));
    String input =
        new Random(size)
            .ints(size, 0, 1_000_000_000)
            .mapToObj(number -> number + "\n")
            .collect(Collectors.joining());
    for (int number = 0; number < cases; number++) {
      Files.writeString(folder.resolve(number + ".in"), input);
      Files.writeString(folder.resolve(number + ".ans"), "done\n");
    }
    return folder;
  }

  /** Of each case. The limit is so long that the margins cut no case short. */
  private static List<Long> millis(Rig rig, Path problem, Path source, String flag)
      throws IOException, InterruptedException {
    JsonNode cases =
        rig.grundy(0, "grade", problem, source, flag, "--jobs", 1, "--time-limit", 60, "--json")
            .json()
            .get("cases");
    return cases.valueStream().map(each -> each.get("cpuMillis").asLong()).toList();
  }

  private static double mean(List<Long> millis) {
    return millis.stream().mapToLong(Long::longValue).average().orElseThrow();
  }
}
