package grundy.cli;

import static grundy.testing.Launch.NIM_REFERENCE;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.testing.Launch;
import grundy.testing.Needs;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar, the archive and the launcher, as a user gets them. */
@Slow
class PackagingIT {
  @TempDir Path folder;

  @Test
  void theJarGradesAnywhereAndNoJavaOptionOfTheUsersReachesTheProgram() throws Exception {
    Path jar = Files.copy(Launch.JAR, folder.resolve("my judge.jar"));
    Files.writeString(
        folder.resolve("Solution.java"),
        Files.readString(Path.of(NIM_REFERENCE))
            .replace("solve(System.in,", "solve(Boolean.getBoolean(\"leak\") ? null : System.in,"));
    assertThat(folder.resolve("Solution.java")).content().contains("leak");
    Launch launch =
        Launch.of(folder, Launch.JAVA, "-jar", jar).with("JAVA_TOOL_OPTIONS", "-Dleak=true");

    Invocation run = launch.run("grade", "nim-game", "Solution.java", "--json");

    assertThat(run.json().get("verdict").asText()).isEqualTo("AC");
    assertThat(folder.resolve(run.json().get("report").asText())).content().contains("Accepted");
    assertThat(launch.temporary()).isEmptyDirectory();
  }

  @Test
  void theArchivesLauncherWorksThroughASymlink() throws Exception {
    Path place = Files.createDirectory(folder.resolve("my tools"));
    assertThat(Launch.of(folder, Needs.program("tar"), "-xzf", archive(), "-C", place).run().err())
        .isEmpty();
    Path link = folder.resolve("link");
    try (Stream<Path> unpacked = Files.list(place)) {
      Files.createSymbolicLink(
          link, folder.relativize(unpacked.findFirst().orElseThrow().resolve("grundy")));
    }

    Invocation run = Launch.of(folder, link).run("grade", "nim-game", NIM_REFERENCE);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).contains("Accepted");
  }

  @Test
  void aCheckoutBuildsWhenACaseIsAddedAndKeepsMavenOffStandardOutput() throws Exception {
    Needs.program("mvn");
    Path checkout = Files.createDirectories(folder.resolve("a clone/target")).getParent();
    for (String part : "grundy pom.xml .mvn src reference-solutions testcases".split(" ", -1)) {
      Launch.of(folder, "cp", "-R", Path.of(part).toAbsolutePath(), checkout).run();
    }
    Files.copy(Launch.JAR, checkout.resolve("target/grundy.jar"));
    Launch launch = Launch.of(folder, checkout.resolve("grundy"));
    assertThat(launch.run("--version").err()).isEmpty();
    Files.writeString(checkout.resolve("testcases/nim-game/added.in"), "1\n1\n7\n");
    Files.writeString(checkout.resolve("testcases/nim-game/added.ans"), "First\n");

    Invocation run = launch.run("grade", "nim-game", NIM_REFERENCE, "--json");

    assertThat(run.err()).contains("Building");
    assertThat(run.json().get("cases").findValuesAsText("name")).contains("added");
    assertThat(run.status()).isZero();
  }

  @Test
  void theJarTakesANonAsciiNameUnderTheCLocale() throws Exception {
    Processes.needLinux();
    String script =
        "name=$(printf '\\350\\247\\243 $1.java'); cp \"$1\" \"$name\"; shift;"
            + " \"$@\" grade nim-game \"$name\" --json; status=$?; rm \"$name\"; exit $status";

    Invocation run =
        Launch.of(folder, "sh", "-c", script, "sh", NIM_REFERENCE, Launch.JAVA, "-jar", Launch.JAR)
            .with("LC_ALL", "C")
            .run();

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.json().at("/sources/0/name").asText()).isEqualTo("解 $1.java");
  }

  @Test
  void aJavaWithoutACompilerGetsOneLine() throws Exception {
    Path runtime = folder.resolve("jre");
    PrintWriter quiet = new PrintWriter(Writer.nullWriter());
    Optional<ToolProvider> jlink = ToolProvider.findFirst("jlink");
    String[] words = {"--add-modules", "java.base,java.sql", "--output", runtime.toString()};
    Needs.that(
        jlink.isPresent() && jlink.get().run(quiet, quiet, words) == 0,
        "this JDK cannot link a runtime");

    Invocation run =
        Launch.of(folder, runtime.resolve("bin/java"), "-jar", Launch.JAR)
            .run("grade", "nim-game", NIM_REFERENCE);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err().lines()).singleElement().asString().contains("no compiler", "JDK");
  }

  private static Path archive() throws IOException {
    try (Stream<Path> built = Files.list(Launch.JAR.getParent())) {
      return built.filter(file -> file.toString().endsWith(".tar.gz")).findFirst().orElseThrow();
    }
  }
}
