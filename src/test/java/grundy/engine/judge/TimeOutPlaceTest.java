package grundy.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.compile.SourceMessage;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import grundy.testing.Slow;
import grundy.view.html.HtmlReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeOutPlaceTest {
  @Slow
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      for (long n = 0; ; n++) { if (Long.toString(n).isEmpty()) break; }            | CPU time, and was stopped at Main.java:3
      Thread.sleep(60_000);                                                         | Main.java:3, sleeping
      new java.util.concurrent.Semaphore(0).acquire();                              | Main.java:3, waiting in Semaphore.acquire
      java.util.concurrent.Executors.newFixedThreadPool(1).submit(() -> {});        | the thread pool-1-thread-1 outlived main
      """)
  void aTimeOutSaysWhereTheProgramWas(String body, String words, @TempDir Path folder)
      throws Exception {
    Path file =
        Files.writeString(
            folder.resolve("Main.java"),
            "class Main {\npublic static void main(String[] args) throws Exception {\n"
                + body
                + "\n}}");
    Problem nim = Lab.withInput("nim-game", "1\n1\n1\n");
    try (Machine machine = Lab.machine(SandboxMode.AUTO)) {
      GradeResult result =
          Lab.grade(
              machine,
              nim,
              file,
              Lab.options(nim.limits().withCpuMillis(200), StopAfter.TIMEOUT, false));

      assertThat(result.verdict()).isEqualTo(Verdict.TLE);
      assertThat(result.message()).contains(words);
      assertThat(result.errors())
          .extracting(SourceMessage::line)
          .isEqualTo(words.contains("Main.java") ? List.of(3) : List.of());
      assertThat(new HtmlReport().render(result).contains("\">Main.java:3</a>"))
          .isEqualTo(words.contains("Main.java"));
    }
  }
}
