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

/** Times {@code grundy batch} on an assignment of three problems. */
final class AssignmentBenchmark {
  /** {@code win} is an expression over what {@code read} has read. */
  private record Task(String id, String className, String read, String win) {}

  private record Result(String verdict) {}

  private record Person(String id, int total, List<Result> problems) {}

  private record Results(List<Person> people) {}

  private static final String PILES =
      "int n = in.nextInt(), x = 0, big = 0;"
          + " for (int i = 0; i < n; i++) { int p = in.nextInt(); x ^= p; big |= p >> 1; }";
  private static final List<Task> TASKS =
      List.of(
          new Task("nim-game", "NimGame", PILES, "x != 0"),
          new Task("misere-nim", "MisereNim", PILES, "(x != 0) == (big != 0)"),
          new Task("game-of-stones", "GameOfStones", "int n = in.nextInt();", "n % 7 > 1"));
  private static final String PROGRAM =
      """
      public class %s {
        static int author%d;

        public static void main(String[] args) {
          java.util.Scanner in = new java.util.Scanner(System.in);
          for (int games = in.nextInt(); games > 0; games--) {
            %s
            System.out.println(%s ? "First" : "Second");
          }
        }
      }
      """;

  private static final double HANDED_IN = 0.9;

  private AssignmentBenchmark() {}

  /** Fails if any verdict or total is not the one that its hand-in was written to get. */
  static void run(Rig rig, int size, double baselineSecondsEach, PrintStream out)
      throws IOException, InterruptedException {

    Path folder = Files.createTempDirectory(rig.folder(), "assignment-");
    Path week = folder.resolve("week.yaml");
    Files.writeString(week, "seed: 4711\nproblems: " + TASKS.stream().map(Task::id).toList());
    for (int person = 1; person <= size; person++) {
      handIn(
          folder.resolve("class/Student " + person + "_" + person + "_assignsubmission_file_"),
          person);
    }
    Object[] command = {"batch", week, folder.resolve("class"), "--out", folder.resolve("out")};
    Timed first = rig.grundy(0, command);
    check(folder.resolve("out/results.json"), size);
    out.printf(
        "assignment of 3 problems for %,d: %.1f s, %.1f times faster, the judge's peak memory %d MiB; again: %.1f s%n",
        size,
        first.seconds(),
        baselineSecondsEach * size * TASKS.size() * HANDED_IN / first.seconds(),
        first.peakMib(),
        rig.grundy(0, command).seconds());
  }

  /** Of ten programs, one each is wrong, has a typo and is missing. */
  private static String verdict(int person, int task) {
    return switch ((person + 3 * task) % 10) {
      case 1 -> "WA";
      case 2 -> "CE";
      case 3 -> "MISSING";
      default -> "AC";
    };
  }

  /** Every other person names nothing, so that the samples have to be run. */
  private static void handIn(Path folder, int person) throws IOException {
    for (int at = 0; at < TASKS.size(); at++) {
      Task task = TASKS.get(at);
      String verdict = verdict(person, at);
      String name = person % 2 == 0 ? task.className() : "Solution";
      String win =
          verdict.equals("WA") ? "n % 2 == 0" : task.win() + (verdict.equals("CE") ? ")" : "");
      if (!verdict.equals("MISSING")) {
        Path file = Files.createDirectories(folder.resolve("q" + (at + 1))).resolve(name + ".java");
        Files.writeString(file, PROGRAM.formatted(name, person, task.read(), win));
      }
    }
  }

  private static void check(Path json, int size) throws IOException {
    List<Person> people =
        new ObjectMapper()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .readValue(json.toFile(), Results.class)
            .people();
    for (int person = 1; person <= size; person++) {
      List<Result> expected = new ArrayList<>();
      for (int at = 0; at < TASKS.size(); at++) {
        expected.add(new Result(verdict(person, at)));
      }
      int total = 100 * Collections.frequency(expected, new Result("AC"));
      Person wanted = new Person(Integer.toString(person), total, expected);
      if (!people.get(person - 1).equals(wanted)) {
        throw new IllegalStateException("got " + people.get(person - 1) + ", not " + wanted);
      }
    }
  }
}
