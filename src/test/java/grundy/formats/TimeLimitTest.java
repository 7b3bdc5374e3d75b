package grundy.formats;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.formats.files.ProblemFolder;
import grundy.formats.kattis.PackageLimits;
import grundy.formats.kattis.PackageSettings;
import grundy.io.Encoding;
import grundy.testing.Lab;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeLimitTest {
  /** Uses as many milliseconds of CPU time as its input says. */
  private static final String BURNER =
      """
      public class Burner {
        public static void main(String[] args) {
          long nanos = new java.util.Scanner(System.in).nextLong() * 1_000_000;
          var threads = java.lang.management.ManagementFactory.getThreadMXBean();
          long start = threads.getCurrentThreadCpuTime();
          while (threads.getCurrentThreadCpuTime() - start < nanos) {}
          System.out.println("done");
        }
      }
      """;

  @TempDir Path home;
  private Sample sample;

  @BeforeEach
  void open() throws IOException {
    sample = new Sample(home).file("problem.yaml", "").testCase("data/secret/1", "0", "done");
  }

  @AfterEach
  void close() {
    sample.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          legacy  | ''                                        | 0   | 1000
          legacy  | ''                                        | 410 | 3000
          legacy  | 'time_multiplier: 2.5'                    | 800 | 2000
          2025-09 | ''                                        | 510 | 2000
          2025-09 | 'time_resolution: 0.25'                   | 510 | 1250
          2023-07 | 'time_multipliers: {ac_to_time_limit: 4}' | 510 | 3000
          """)
  void theSlowestRunGetsItsMargin(String version, String limits, long slowest, long limit)
      throws IOException {
    sample.file(
        "problem.yaml", "problem_format_version: " + version + "\nlimits: {" + limits + "}");
    ProblemFolder folder = new ProblemFolder(sample.folder, "p", Encoding.DETECT);
    PackageSettings settings = new PackageSettings(folder, sample.notes::add);
    assertThat(new PackageLimits(folder, settings, sample.notes::add).derivedMillis(slowest))
        .isEqualTo(limit);
  }

  @Test
  void theSlowestCaseOfTheSlowestSolutionCountsAndIsKept() throws Exception {
    sample
        .testCase("data/secret/0", "420", "done")
        .file("submissions/accepted/Burner.java", BURNER)
        .file("submissions/accepted/Broken.java", "class {")
        .file("submissions/accepted/other.hs", "main = pure ()");
    assertThat(sample.read().judged().limits().cpuMillis()).isGreaterThanOrEqualTo(3_000);
    assertThat(sample.notes).first().asString().contains("deriving a time limit");
    assertThat(sample.notes).last().asString().endsWith("accepted/Burner.java");

    long first = sample.read().judged().limits().cpuMillis();
    // A closed machine can time nothing, so this limit is the one that was kept.
    Machine closed = Lab.machine(SandboxMode.AUTO);
    closed.close();
    assertThat(sample.read(sample.folder, closed).judged().limits().cpuMillis()).isEqualTo(first);
  }

  @Test
  void aSolutionInAnotherLanguageCountsIfItRunsAndIsTimedOnceIfItFails() throws Exception {
    sample.file("submissions/accepted/scripted/run", "exit 1").read();
    sample.notes.clear();
    assertThat(sample.read().judged().limits().cpuMillis()).isEqualTo(4_000);
    assertThat(sample.notes)
        .singleElement()
        .asString()
        .contains("the default, since no accepted solution runs");

    sample.file("submissions/accepted/scripted/run", "echo done").read();

    assertThat(sample.notes).last().asString().endsWith("of submissions/accepted/scripted");
  }

  @Slow
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    legacy  | ''                                       | accepted/quick
    2025-09 | ''                                       | wrong_answer/slow.py
    2025-09 | 'wrong_answer: {use_for_time_limit: false}' | accepted/quick
    """)
  void whatMayNotTimeOutBoundsTheLimitFromBelow(String version, String rules, String slowest)
      throws Exception {
    sample
        .file("problem.yaml", "problem_format_version: " + version)
        .file("submissions/submissions.yaml", rules)
        .file("submissions/accepted/quick/run", "echo done")
        .file("submissions/wrong_answer/slow.py", python(0.6, "wrong"))
        .read();

    assertThat(sample.notes).last().asString().endsWith(slowest);
  }

  @Slow
  @Test
  void whatMustTimeOutBoundsTheLimitFromAbove() throws Exception {
    sample
        .file("submissions/accepted/slow.py", python(0.7, "done"))
        .file("submissions/time_limit_exceeded/slower.py", python(2.5, "done"));
    assertThat(sample.read().judged().limits().cpuMillis()).isBetween(1_000L, 2_000L);
    assertThat(sample.notes).last().asString().contains("no limit keeps the format's margins");

    sample.file("submissions/accepted/quick/run", "echo done");

    assertThat(sample.read().judged().limits().cpuMillis()).isEqualTo(1_000);
    assertThat(sample.notes)
        .last()
        .asString()
        .endsWith("slow.py would let time_limit_exceeded/slower.py pass");
  }

  private static String python(double seconds, String output) {
    Needs.program("python3");
    return "import time\nwhile time.process_time() < "
        + seconds
        + ": pass\nprint('"
        + output
        + "')";
  }
}
