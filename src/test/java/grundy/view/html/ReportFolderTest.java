package grundy.view.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.io.UnusableInputException;
import grundy.problem.Verdict;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportFolderTest {
  private static final Instant NOON = Instant.parse("2027-01-01T12:00:00Z");

  @TempDir Path folder;

  /** One grading's dealings with the folder, as a process of its own. */
  public static void main(String[] args) {
    ReportFolder reports = new ReportFolder(Path.of(args[0]));
    reports.checkWritable();
    reports.write(
        reports.reserve("nim", NOON), new HtmlReport().render(Results.typical(Verdict.AC)));
    reports.updateIndex();
  }

  @Slow
  @Test
  void eightProcessesAtOnceAreAllListed() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    List<Process> processes = new ArrayList<>();
    for (int count = 0; count < 8; count++) {
      processes.add(
          new ProcessBuilder(
                  java,
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  classPath,
                  getClass().getName(),
                  folder.toString())
              .start());
    }
    for (Process process : processes) {
      assertThat(process.waitFor()).isZero();
    }
    assertThat(folder.toFile().list()).hasSize(9);
    assertThat(index().lines().filter(line -> line.startsWith("<li"))).hasSize(8);
  }

  @Test
  void namesAreSafeAndNeverClash() {
    ReportFolder reports = new ReportFolder(folder);
    assertThat(reports.reserve("nim", NOON)).hasFileName("nim-20270101-120000.html");
    assertThat(reports.reserve("nim", NOON)).hasFileName("nim-20270101-120000-2.html");
    assertThat(reports.reserve("../a b\0", NOON))
        .isEqualTo(folder.resolve("a-b-20270101-120000.html"));
    assertThat(reports.reserve("石".repeat(300), NOON)).hasFileName("problem-20270101-120000.html");
  }

  @Test
  void theIndexFollowsTheFolder() throws IOException {
    ReportFolder reports = new ReportFolder(folder);
    reports.write(
        folder.resolve("a #1.html"),
        new HtmlReport().render(Results.typical(Verdict.WA, "2027-01-01T12:00:00.5Z")));
    reports.write(folder.resolve("b.html"), new HtmlReport().render(Results.typical(Verdict.TLE)));
    Files.writeString(folder.resolve("foreign.html"), "<p>mine");
    Files.createDirectory(folder.resolve("folder.html"));
    reports.reserve("unfinished", NOON);
    reports.updateIndex();
    assertThat(index())
        .containsSubsequence(
            "./a%20%231.html", "WA", "Misère Nim", "Mine.java", "12:00:00", "./b.html")
        .doesNotContain("foreign", "folder.html", "unfinished");

    Files.delete(folder.resolve("a #1.html"));
    reports.write(folder.resolve("b.html"), new HtmlReport().render(Results.typical(Verdict.AC)));
    reports.updateIndex();
    assertThat(index()).contains("Accepted").doesNotContain("Wrong answer", "Time limit");
  }

  @Test
  void leavesSomeoneElsesIndexAlone() throws IOException {
    Files.writeString(folder.resolve("index.html"), "my site");
    main(new String[] {folder.toString()});
    assertThat(index()).isEqualTo("my site");
  }

  @Test
  void writesThroughALinkWithOrdinaryPermissions() throws IOException {
    Path ordinary = Files.createFile(folder.resolve("ordinary"));
    Path target = Files.createFile(folder.resolve("target.html"));
    Path link = Files.createSymbolicLink(folder.resolve("link.html"), target);
    new ReportFolder(folder).write(link, new HtmlReport().render(Results.typical(Verdict.AC)));
    assertThat(link).isSymbolicLink();
    assertThat(Files.readString(target)).contains("Accepted");
    assertThat(Files.getPosixFilePermissions(target))
        .isEqualTo(Files.getPosixFilePermissions(ordinary));
  }

  @Test
  void saysWhyItCannotWriteAndLeavesNothing() throws IOException {
    Path file = Files.createFile(folder.resolve("reports"));
    ReportFolder reports = new ReportFolder(file);
    assertThatThrownBy(reports::checkWritable)
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContainingAll("a file is in the way", "--no-report");
    assertThatThrownBy(() -> reports.checkWritable(folder)).hasMessageContaining("it is a folder");
    assertThatThrownBy(() -> reports.write(folder.resolve("x".repeat(300)), "page"))
        .isInstanceOf(UnusableInputException.class);
    assertThat(folder.toFile().list()).containsExactly("reports");
  }

  private String index() throws IOException {
    return Files.readString(folder.resolve("index.html"));
  }
}
