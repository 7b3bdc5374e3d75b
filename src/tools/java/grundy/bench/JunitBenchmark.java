package grundy.bench;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;

/** Times a class of JUnit coursework beside a loop of {@code mvn -o test}. */
final class JunitBenchmark {
  private static final Path LAB = Path.of("examples/heap-lab").toAbsolutePath();
  private static final int PEOPLE = 100;
  private static final int BASELINE_RUNS = 10;

  /** A change to the solution, and the verdict that it gets. */
  private record Slip(String verdict, String before, String after) {}

  private static final List<Slip> SLIPS =
      List.of(
          new Slip("WA", "< 0;", "> 0;"),
          new Slip("WA", "child++;", ""),
          new Slip(
              "WA", "throw new NoSuchElementException();", "throw new IllegalStateException();"),
          new Slip("RE", "child + 1 < size()", "child + 1 <= size()"),
          new Slip("CE", "peek()", "peak()"),
          new Slip("CE", "return least;", "return least"));

  /** The versions that building Grundy has already fetched. */
  private static final String POM =
      """
      <project><modelVersion>4.0.0</modelVersion>
      <groupId>lab</groupId><artifactId>lab</artifactId><version>1</version>
      <properties><maven.compiler.release>17</maven.compiler.release></properties>
      <dependencies><dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version><scope>test</scope></dependency></dependencies>
      <build><plugins>
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
      <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version></plugin>
      </plugins></build></project>
      """;

  private JunitBenchmark() {}

  static void run(Rig rig, PrintStream out) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(rig.folder(), "junit-");
    Path handIns = Files.createDirectory(folder.resolve("class"));
    Map<String, String> expected = new TreeMap<>();
    for (int each = 0; each < PEOPLE; each++) {
      String name = String.format(Locale.ROOT, "student%04d", each);
      Slip slip = each * 7 % 20 < SLIPS.size() ? SLIPS.get(each * 7 % 20) : new Slip("AC", "", "");
      String source = Files.readString(LAB.resolve("src/main/java/Heap.java"));
      Files.writeString(
          handIns.resolve(name + ".java"),
          source.replace(slip.before(), slip.after()).replace("items", name));
      expected.put(name, slip.verdict());
    }

    maven(folder.resolve("first"), handIns.resolve("student0001.java")).expecting(0);
    Series loop = Series.ofSeconds();
    Series one = Series.ofSeconds();
    for (String name : List.copyOf(expected.keySet()).subList(0, BASELINE_RUNS)) {
      Path source = handIns.resolve(name + ".java");
      int status = expected.get(name).equals("AC") ? 0 : 1;
      loop.add(maven(folder.resolve(name), source).expecting(status).seconds());
      one.add(rig.grundy(status, "grade", LAB, source).seconds());
    }
    Timed batch = rig.grundy(0, "batch", LAB, handIns, "--out", folder.resolve("out"));
    BatchBenchmark.check(folder.resolve("out/results.json"), expected);
    out.printf("mvn -o test: %s%n", loop);
    out.printf("grade: %s, %.1f times faster%n", one, loop.median() / one.median());
    out.printf(
        "batch of %d: %.1f s, %.1f times faster%n",
        PEOPLE, batch.seconds(), loop.median() * PEOPLE / batch.seconds());
  }

  private static Timed maven(Path project, Path source) throws IOException, InterruptedException {
    FileUtils.copyDirectory(LAB.toFile(), project.toFile());
    Files.writeString(project.resolve("pom.xml"), POM);
    Files.copy(
        source, project.resolve("src/main/java/Heap.java"), StandardCopyOption.REPLACE_EXISTING);
    return Timed.run(
        new ProcessBuilder("mvn", "-o", "-B", "-q", "test").directory(project.toFile()), project);
  }
}
