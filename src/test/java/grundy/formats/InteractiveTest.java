package grundy.formats;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.cli.Invocation;
import grundy.engine.judge.GradeResult;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import grundy.testing.Needs;
import grundy.testing.Slow;
import grundy.view.html.HtmlReport;
import grundy.view.terminal.GradeText;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real programs against validators that are shell scripts. */
class InteractiveTest {
  private static final Machine MACHINE = Lab.machine(SandboxMode.AUTO);
  private static final String ASKS_TO_DOUBLE =
      "read n <$1; echo $n; read a; [ \"$a\" = $((2 * n)) ] && exit 42; echo \"$a is wrong\" >$3/judgemessage.txt; exit 43";

  @TempDir Path home;
  private Sample sample;

  @BeforeEach
  void writeACase() throws IOException {
    sample = new Sample(home).testCase("data/secret/1", "21\n", "");
  }

  @AfterEach
  void closeSample() {
    sample.close();
  }

  @AfterAll
  static void closeMachine() {
    MACHINE.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      out.println(2 * in.nextInt());                            | AC  | The case passed
      out.println(in.nextInt());                                | WA  | after its line 1, "21", the validator rejected the output: 21 is wrong
      out.println(in.nextInt()); throw new Error();             | WA  | 21 is wrong
      out.println(in.nextInt()); while (true) {}                | WA  | 21 is wrong
      in.nextInt(); throw new Error();                          | RE  | Main.java:4 threw
      out.println(2 * in.nextInt()); throw new Error();         | RE  | Main.java:4 threw
      new java.io.PrintWriter(out).println(2 * in.nextInt());   | WA  | that was never flushed
      in.nextInt(); while (true) {}                             | TLE | was stopped at Main.java:4
      new java.io.PrintWriter(out).println(42); in.nextInt(); in.nextInt(); | TLE | never flushed
      """)
  void theFirstRuleThatAppliesGivesTheVerdict(String body, Verdict verdict, String words)
      throws Exception {
    GradeResult result = grade("interactive", ASKS_TO_DOUBLE, body);

    assertThat(result.verdict()).as(result.message()).isEqualTo(verdict);
    assertThat(result.message()).contains(words);
  }

  @Test
  void aValidatorsCrashIsTheJudgesFaultWhateverTheProgramDid() throws Exception {
    assertThat(grade("interactive", "read a; exit 1", "throw new Error();").verdict())
        .isEqualTo(Verdict.JE);
  }

  @Test
  void theProgramSeesOnlyWhatTheValidatorSaysAndTheConversationIsKept() throws Exception {
    GradeResult result =
        grade("interactive", "echo hello; read a; exit 43", "out.println(in.next() + '!');");

    assertThat(result.cases().get(0).transcript().conversation())
        .containsExactly("< hello", "> hello!");
    assertThat(new HtmlReport().render(result)).contains("hello!");
    assertThat(GradeText.render(result, false, false)).contains("> hello!");
  }

  @Test
  void aLineThatTheValidatorNeverReadIsNotBlamed() throws Exception {
    GradeResult result =
        grade(
            "interactive",
            "read a; echo lower; sleep 0.2; exit 43",
            "out.println(9); in.next(); out.println(8); in.next();");

    assertThat(result.message()).contains("after its line 1, \"9\"");
    assertThat(result.cases().get(0).transcript().conversation()).containsExactly("> 9", "< lower");
  }

  @Slow
  @Test
  void waitingForASlowValidatorIsNotIdleness() throws Exception {
    GradeResult result =
        grade("interactive", "sleep 3; " + ASKS_TO_DOUBLE, "out.println(2 * in.nextInt());");

    assertThat(result.verdict()).as(result.message()).isEqualTo(Verdict.AC);
  }

  @Slow
  @Test
  void aSleepingProgramIsIdleWhileTheValidatorWaits() throws Exception {
    assertThat(grade("interactive", ASKS_TO_DOUBLE, "Thread.sleep(60_000);").message())
        .contains("sat idle", "sleeping");
  }

  @Test
  void aLongConversationKeepsItsStartAndTheLineThatWentWrong() throws Exception {
    String counts =
        "i=0; while [ $i -lt 3000 ]; do i=$((i + 1)); echo $i; read a; [ $a = $i ] || exit 43; done; exit 42";

    GradeResult result =
        grade(
            "interactive",
            counts,
            "for (int n = 0; n < 2500; ) out.println((n = in.nextInt()) % 2500); in.next();");

    assertThat(result.message()).contains("after its line 2,500, \"0\"");
    assertThat(result.cases().get(0).transcript().conversation())
        .hasSizeLessThan(100)
        .startsWith("< 1", "> 1")
        .endsWith("< 2500", "> 0");
  }

  @Test
  void nothingButTheValidatorsInputPassesBetweenPasses() throws Exception {
    String twice =
        "read a; if [ -f $3/seen ]; then [ $a = 84 ] && exit 42; exit 43; fi; : >$3/seen; echo $a >$3/nextpass.in; exit 42";
    String body = "out.println(new java.io.File(\"note\").createNewFile() ? 2 * in.nextInt() : 0);";

    assertThat(grade("multi-pass", twice, body).verdict()).isEqualTo(Verdict.AC);
    GradeResult wrong =
        grade("[multi-pass, interactive]", "cat $1; " + twice, "out.println(in.nextInt());");
    assertThat(wrong.message()).contains("in pass 2");
    assertThat(wrong.cases().get(0).transcript().conversation())
        .containsExactly("< 21", "> 21", "---", "< 21", "> 21");
  }

  @ParameterizedTest
  @CsvSource({"42, more than the 2 passes", "43, and yet wrote nextpass.in"})
  void aPassThatMayNotBeAskedForIsTheJudgesFault(int status, String words) throws Exception {
    GradeResult result = grade("multi-pass", "echo 1 >$3/nextpass.in; exit " + status, "");

    assertThat(result.verdict()).isEqualTo(Verdict.JE);
    assertThat(result.message()).contains(words);
  }

  @Slow
  @Test
  void theExamplePackageVerifies() throws IOException {
    Invocation run =
        Invocation.run(home, "verify", Path.of("examples/play-nim").toAbsolutePath().toString());

    assertThat(run.status()).as(run.out()).isZero();
  }

  private GradeResult grade(String type, String script, String body) throws Exception {
    Needs.program("mkfifo");
    sample
        .file(
            "problem.yaml",
            "problem_format_version: 2025-09\nlimits: {time_limit: 1}\ntype: " + type)
        .file("output_validator/run", "#!/bin/sh\n" + script);
    return sample.grade(MACHINE, body);
  }
}
