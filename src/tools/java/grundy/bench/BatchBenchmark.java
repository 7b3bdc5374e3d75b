package grundy.bench;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Times {@code grundy batch} on a class of distinct Nim submissions. */
final class BatchBenchmark {
  /** The statement that makes {@code x} non-zero for a win, given {@code n} and {@code piles}. */
  private record Idea(String verdict, String code) {}

  private record Row(String name, String verdict) {}

  private record Results(List<Row> submissions) {}

  private static final Idea RIGHT = new Idea("AC", "for (int p : piles) x ^= p;");

  /** With 14 right ones they make 20: 70% AC, 20% WA, 5% RE and 5% CE. */
  private static final List<Idea> WRONG =
      List.of(
          new Idea("WA", "for (int p : piles) x = (x + p) % 2;"),
          new Idea("WA", "for (int p : piles) { if (p == 0) break; x ^= p; }"),
          new Idea("WA", "for (int p : piles) x ^= p & 63;"),
          new Idea("WA", "for (int p : piles) x ^= p; if (n == 1) x = 1;"),
          new Idea("RE", "int[] seen = new int[100]; for (int p : piles) { seen[p]++; x ^= p; }"),
          new Idea("CE", "for (int p : piles) x ^= p"));

  private static final List<String> STYLES =
      List.of(
          """
          import java.util.Scanner;

          public class Solution {
            public static void main(String[] args) {
              Scanner in = new Scanner(System.in);
              for (int games = in.nextInt(); games > 0; games--) {
                int n = in.nextInt();
                int[] piles = new int[n];
                for (int i = 0; i < n; i++) piles[i] = in.nextInt();
                System.out.println(NAME(n, piles));
              }
            }
          METHOD}
          """,
          """
          import java.io.*;
          import java.util.*;

          public class Main {
            public static void main(String[] args) throws IOException {
              BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
              StringBuilder out = new StringBuilder();
              for (int games = Integer.parseInt(in.readLine().trim()); games > 0; games--) {
                int n = Integer.parseInt(in.readLine().trim());
                StringTokenizer words = new StringTokenizer(in.readLine());
                int[] piles = new int[n];
                for (int i = 0; i < n; i++) piles[i] = Integer.parseInt(words.nextToken());
                out.append(NAME(n, piles)).append('\\n');
              }
              System.out.print(out);
            }
          METHOD}
          """,
          """
          import java.io.*;
          import java.util.stream.*;

          public class Solution {
            public static void main(String[] args) throws IOException {
              BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
              BufferedWriter out = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
              for (int games = Integer.parseInt(in.readLine().trim()); games > 0; games--) {
                int n = Integer.parseInt(in.readLine().trim());
                int[] piles = Stream.of(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
                out.write(NAME(n, piles));
                out.newLine();
              }
              out.close();
            }
          METHOD}
          """);

  private static final String METHOD =
      """

        static String NAME(int n, int[] piles) {
          int x = 0;
          IDEA
          return x != 0 ? "First" : "Second";
        }
      """;

  private BatchBenchmark() {}

  static void run(Rig rig, int submissions, double baselineSecondsEach, PrintStream out)
      throws IOException, InterruptedException {
    Timed batch = grade(rig, submissions);
    out.printf(
        "batch of %,d: %.1f s, %.1f times faster, the judge's peak memory %d MiB%n",
        submissions,
        batch.seconds(),
        baselineSecondsEach * submissions / batch.seconds(),
        batch.peakMib());
  }

  /** Fails if any verdict is not the one that its submission was written to get. */
  static Timed grade(Rig rig, int submissions, Object... flags)
      throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(rig.folder(), "batch-");
    Map<String, String> expected = writeClass(folder.resolve("class"), submissions);
    Timed batch =
        rig.grundy(
            0,
            Stream.concat(
                    Stream.of(
                        "batch",
                        "nim-game",
                        folder.resolve("class"),
                        "--out",
                        folder.resolve("out")),
                    Stream.of(flags))
                .toArray());
    check(folder.resolve("out/results.json"), expected);
    return batch;
  }

  /** The method is named for its author, so no two sources or class files are the same. */
  private static Map<String, String> writeClass(Path folder, int count) throws IOException {
    List<Idea> ideas = new ArrayList<>(Collections.nCopies(14, RIGHT));
    ideas.addAll(WRONG);
    Files.createDirectories(folder);
    Map<String, String> verdicts = new TreeMap<>();
    for (int each = 0; each < count; each++) {
      String name = String.format(Locale.ROOT, "student%04d", each);
      Idea idea = ideas.get(each * 7 % ideas.size());
      String source =
          STYLES
              .get(each % STYLES.size())
              .replace("METHOD", METHOD)
              .replace("NAME", name)
              .replace("IDEA", idea.code());
      Files.writeString(folder.resolve(name + ".java"), source);
      verdicts.put(name, idea.verdict());
    }
    return verdicts;
  }

  static void check(Path json, Map<String, String> expected) throws IOException {
    Results results =
        new ObjectMapper()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .readValue(json.toFile(), Results.class);
    Map<String, String> actual = new TreeMap<>();
    results.submissions().forEach(row -> actual.put(row.name(), row.verdict()));
    expected.forEach(
        (name, verdict) -> {
          if (!verdict.equals(actual.get(name))) {
            throw new IllegalStateException(name + " got " + actual.get(name) + ", not " + verdict);
          }
        });
  }
}
