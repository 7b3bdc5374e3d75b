package grundy.bench;

import grundy.testing.Client;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Times a server with a whole term, and the search for copies. */
final class TermBenchmark {
  private static final int WEEKS = 12;
  private static final int PAGE_SAMPLES = 20;
  private static final String[] STATEMENTS = {
    "a[i] = %s;",
    "total += %s;",
    "if (%s > best) { best = i; }",
    "for (int j = 0; j < n; j++) { b[j] ^= %s; }",
    "while (n > %s) { n /= 2; }",
    "queue.add(%s);",
    "seen.put(i, %s);"
  };
  private static final String[] TERMS = {
    "a[i]", "b[i - 1]", "n", "queue.poll()", "Math.max(n, i)", "seen.get(i)", "1", "2", "a.length"
  };

  private final Rig rig;
  private final PrintStream out;

  TermBenchmark(Rig rig, PrintStream out) {
    this.rig = rig;
    this.out = out;
  }

  void term() throws Exception {
    Path term = assignments("term", WEEKS);
    Path home;
    String key;
    try (Service first = Service.start(rig, "serve", "--port", 0, "--class", term)) {
      home = first.home();
      key = enrol(home, first.client(), 2_000);
    }
    fill(home, 2_000, WEEKS, 100_000);
    long start = System.nanoTime();
    try (Service server = Service.startIn(rig, home, "serve", "--port", 0, "--class", term)) {
      Client teacher = server.client();
      Client student = teacher.withKey(key);
      ServeBenchmark.millisFor(student, "/");
      out.printf(
          "12 assignments, 2,000 people, 100,000 submissions (%d MiB): from the command to a student's first page %.2f s%n",
          Files.size(home.resolve("history.db")) >> 20, (System.nanoTime() - start) / 1e9);
      out.printf(
          "the teacher's first page, straight after: %.0f ms%n",
          ServeBenchmark.millisFor(teacher, "/"));
      Thread.sleep(10_000);
      String week = "?assignment=week3";
      pages(
          teacher,
          student,
          "a student's ",
          List.of("/", "/" + week, "/problems/nim-game" + week, "/submissions" + week));
      pages(
          teacher,
          teacher,
          "the teacher's ",
          List.of("/", "/class/live" + week, "/class/people/7" + week));
    }
  }

  private void pages(Client teacher, Client viewer, String whose, List<String> paths)
      throws Exception {
    for (String path : paths) {
      Series times = Series.ofMillis();
      for (int each = 0; each < PAGE_SAMPLES; each++) {
        teacher.put(
            "/api/people/" + (each + 1) + "/extension?assignment=week3", Map.of("minutes", 1));
        times.add(ServeBenchmark.millisFor(viewer, path));
      }
      out.printf("%s%s, each time after a change: %s%n", whose, path, times);
    }
  }

  void copies() throws Exception {
    for (int people : List.of(300, 3_000)) {
      try (Service server =
          Service.start(rig, "serve", "--port", 0, "--class", assignments("copies-" + people, 1))) {
        Client teacher = server.client();
        enrol(server.home(), teacher, people);
        fill(server.home(), people, 1, people);
        long start = System.nanoTime();
        int found = Client.json(teacher.get("/api/similar")).size();
        out.printf(
            "copies among %,d generated programs of 80 lines: %.1f s, %d clusters for %d planted%n",
            people, (System.nanoTime() - start) / 1e9, found, people / 50);
      }
    }
  }

  private Path assignments(String name, int weeks) throws IOException {
    Path term = Files.createDirectory(rig.folder().resolve(name));
    for (int week = 0; week < weeks; week++) {
      Files.writeString(
          term.resolve("week" + week + ".yaml"),
          "seed: 4711\ncloses: 2999-01-01T00:00Z\nproblems: [nim-game, misere-nim, nimble-game]\n");
    }
    return term;
  }

  /** The first of them sends a wrong program and a right one. Returns their key. */
  private String enrol(Path home, Client teacher, int people) throws Exception {
    Client first = teacher.addPerson("Student 0", "");
    teacher.post(
        "/api/people/csv",
        IntStream.range(1, people)
            .mapToObj(number -> "Student " + number + "\n")
            .collect(Collectors.joining()));
    for (String kind : List.of("WA/SixBitsOnly", "AC/OrdinaryScanner")) {
      String source = Files.readString(Rig.SAMPLES.resolve("nim-game/" + kind + ".java"));
      first.post(
          "/api/submissions",
          Map.of("assignment", "week0", "problem", "nim-game", "source", source));
    }
    first.awaitVerdict(1, 50);
    first.awaitVerdict(2, 50);
    Rig.awaitArchives(home);
    return first.token();
  }

  /** Copies of those two submissions, each with its whole result and a program of its own. */
  private static void fill(Path home, int people, int weeks, int submissions) throws SQLException {
    try (Connection database =
            DriverManager.getConnection("jdbc:sqlite:" + home.resolve("history.db"));
        Statement sql = database.createStatement();
        PreparedStatement submission =
            database.prepareStatement(
                "INSERT INTO submission (assignment, person, problem, built_in, title, file, submitted_at, status, verdict, share, basis)"
                    + " SELECT ?, ?, problem, 1, title, file, submitted_at, status, verdict, share, basis FROM submission WHERE id = ?");
        PreparedStatement result =
            database.prepareStatement(
                "INSERT INTO result SELECT last_insert_rowid(), json_set(json, '$.sources[0].text', ?) FROM result WHERE id = ?")) {
      database.setAutoCommit(false);
      for (int at = 0; at < submissions; at++) {
        int model = at % 3 == 0 ? 2 : 1;
        submission.setString(1, "week" + at / people % weeks);
        submission.setInt(2, at % people + 1);
        submission.setInt(3, model);
        submission.executeUpdate();
        result.setString(1, program(at % 50 == 49 ? at / 50 * 2 : at));
        result.setInt(2, model);
        result.executeUpdate();
      }
      sql.executeUpdate("UPDATE person SET changes = changes + 1000000");
      database.commit();
    }
  }

  private static String program(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    StringBuilder source =
        new StringBuilder("class Main {\n  public static void main(String[] args) {\n");
    for (int line = 0; line < 76; line++) {
      String sum =
          random
              .ints(3, 0, TERMS.length)
              .mapToObj(at -> TERMS[at])
              .collect(Collectors.joining(" " + "+-*%".charAt(random.nextInt(4)) + " "));
      source
          .append("    ")
          .append(STATEMENTS[random.nextInt(STATEMENTS.length)].replace("%s", sum))
          .append('\n');
    }
    return source.append("  }\n}\n").toString();
  }
}
