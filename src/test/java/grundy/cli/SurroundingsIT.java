package grundy.cli;

import static grundy.testing.Launch.NIM_REFERENCE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.io.Shell;
import grundy.testing.Lab;
import grundy.testing.Launch;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Verdicts and confinement hold whoever runs the judge, and whatever is around it. */
@Slow
class SurroundingsIT {
  @TempDir Path folder;

  @BeforeEach
  void writeInput() throws IOException {
    Files.writeString(folder.resolve("one.in"), "1\n1\n5\n");
  }

  @Slow
  @Test
  void eightGradingsAtOnceGetTheirOwnVerdictAndReport() throws Exception {
    List<Launch> launches = new ArrayList<>();
    List<Process> judges = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      launches.add(Launch.jar(folder));
      String problem = i % 2 == 0 ? "nim-game" : "misere-nim";
      judges.add(launches.get(i).start("grade", problem, NIM_REFERENCE, "--json"));
    }

    Set<String> reports = new HashSet<>();
    for (int i = 0; i < 8; i++) {
      JsonNode result = launches.get(i).finish(judges.get(i)).json();
      assertThat(result.get("verdict").asText()).isEqualTo(i % 2 == 0 ? "AC" : "WA");
      Path report = folder.resolve(result.get("report").asText());
      assertThat(report).content().contains(i % 2 == 0 ? "Accepted" : "Wrong answer");
      reports.add(report.getFileName().toString());
    }
    assertThat(reports).hasSize(8);
    assertThat(folder.resolve("reports/index.html")).content().contains(reports);
  }

  @Slow
  @Test
  void anOrdinaryUsersRunIsConfinedToo() throws Exception {
    Lab.confinedMachine().close();
    Path jar = Files.copy(Launch.JAR, folder.resolve("grundy.jar"));
    writeAttempt("Files.readString(Path.of(\"" + folder.resolve("one.in") + "\"))");
    Launch launch =
        System.getProperty("user.name").equals("root")
            ? Launch.of(
                folder,
                Needs.program("setpriv"),
                "--reuid=65533",
                "--regid=65533",
                "--clear-groups",
                Launch.JAVA,
                "-jar",
                jar)
            : Launch.jar(folder);
    for (Path open : List.of(folder, launch.temporary())) {
      Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rwxrwxrwx"));
    }

    assertThat(launch.run(gradeOne("Attempt.java", "off")).out()).contains("\"AC\"");
    assertThat(launch.run(gradeOne("Attempt.java", "required")).out())
        .contains("NoSuchFileException", "\"bubblewrap\"");
  }

  @Slow
  @Test
  void aProgramCannotWriteToTheUsersTerminal() throws Exception {
    Lab.confinedMachine().close();
    Path script = Needs.program("script");
    // The terminal's name is known only inside it, so the program is finished there.
    writeAttempt("Files.writeString(Path.of(\"TERMINAL\"), \"sur\" + \"prise\")");
    List<String> seen = new ArrayList<>();
    for (String sandbox : List.of("off", "required")) {
      List<String> grade = new ArrayList<>(List.of(Launch.JAVA.toString(), "-jar"));
      grade.add(Launch.JAR.toString());
      grade.addAll(List.of(gradeOne("-", sandbox)));
      String line = "name=$(tty); sed \"s|TERMINAL|$name|\" Attempt.java | " + Shell.command(grade);
      seen.add(
          Launch.of(folder, script, "-qc", line, "/dev/null").with("SHELL", "/bin/sh").run().out());
    }

    assertThat(seen.get(0)).contains("surprise");
    assertThat(seen.get(1)).contains("\"RE\"").doesNotContain("surprise");
  }

  @Slow
  @Test
  void aFullDiskIsNoVerdictOnTheProgram() throws Exception {
    writeAttempt("System.out.print(\" \".repeat(2 << 20))");
    assertBlamesTheDisk(onDiskOf(1).run(gradeOne("Attempt.java", "off")));
    assertThat(onDiskOf(4).run(gradeOne("Attempt.java", "off")).status()).isZero();
  }

  @Test
  void aDiskThatWasFullForAMomentIsNoVerdictEither() throws Exception {
    writeAttempt(
        "Path filler = Path.of(\"filler\");"
            + " try { Files.write(filler, new byte[2 << 20]); } catch (java.io.IOException full) {}"
            + " System.out.println(\"First\"); Files.delete(filler); System.exit(0)");
    assertBlamesTheDisk(onDiskOf(1).run(gradeOne("Attempt.java", "off")));
  }

  @Slow
  @Test
  void anInputThatDoesNotFitOnTheDiskIsNoVerdictEither() throws Exception {
    Files.writeString(folder.resolve("big.in"), "1\n".repeat(1 << 20));
    Files.writeString(folder.resolve("big.ans"), "First\n");
    Files.delete(folder.resolve("one.in"));
    writeAttempt("");
    Invocation run =
        onDiskOf(1).run("grade", ".", "Attempt.java", "--no-report", "--json", "--sandbox", "off");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.json().get("message").asText()).contains("space");
  }

  @Test
  void startsInAFolderThatTheUserCannotEnter() throws Exception {
    Path jar = Files.copy(Launch.JAR, folder.resolve("grundy.jar"));
    Path launcher = Files.copy(Launch.LAUNCHER, folder.resolve("grundy"));
    Path source = Files.copy(Path.of(NIM_REFERENCE), jar.resolveSibling("NimGame.java"));
    String user =
        System.getProperty("user.name").equals("root")
            ? Needs.program("setpriv") + " --reuid=65533 --regid=65533 --clear-groups"
            : "";
    String script = "mkdir closed && cd closed && chmod 0 . && exec " + user + " sh \"$@\"";
    Launch launch = Launch.of(folder, "/bin/sh", "-c", script, "sh", launcher);
    for (Path open : List.of(folder, launch.temporary())) {
      Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rwxrwxrwx"));
    }
    Invocation run = launch.run("grade", "nim-game", source.toString(), "--no-report", "--json");
    assertThat(run.json().get("verdict").asText()).isEqualTo("AC");
  }

  @Slow
  @Test
  void theJudgeNeedsLessMemoryThanAProgramPrints() throws Exception {
    writeAttempt(
        "byte[] part = \"x\".repeat(1 << 20).getBytes();"
            + " for (int i = 0; i < 31; i++) { System.out.write(part); System.err.write(part); }");

    Invocation run =
        Launch.of(folder, Launch.JAVA, "-Xmx24m", "-jar", Launch.JAR)
            .run("grade", "nim-game", "Attempt.java", "--input", "one.in", "--json");

    assertThat(run.json().get("verdict").asText()).isEqualTo("WA");
    assertThat(Files.size(folder.resolve(run.json().get("report").asText()))).isLessThan(1_000_000);
  }

  private Launch onDiskOf(int mebibytes) throws Exception {
    Lab.confinedMachine().close();
    Path disk = folder.resolve("t");
    return Launch.of(
        folder,
        "bwrap",
        "--dev-bind",
        "/",
        "/",
        "--size",
        mebibytes << 20,
        "--tmpfs",
        disk,
        Launch.JAVA,
        "-jar",
        Launch.JAR);
  }

  private static void assertBlamesTheDisk(Invocation run) throws IOException {
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.json().get("message").asText()).contains("disk", "full");
  }

  /** A program that does one thing, and then gives the answer to one.in. */
  private void writeAttempt(String statement) throws IOException {
    Files.writeString(
        folder.resolve("Attempt.java"),
        "import java.nio.file.*; class Attempt { public static void main(String[] args)"
            + " throws Exception { %s; System.out.println(\"First\"); } }".formatted(statement));
  }

  private static String[] gradeOne(String file, String sandbox) {
    return new String[] {
      "grade", "nim-game", file, "--input", "one.in", "--no-report", "--json", "--sandbox", sandbox
    };
  }
}
