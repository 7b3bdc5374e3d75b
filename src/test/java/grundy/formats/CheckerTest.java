package grundy.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.authoring.OwnVerification;
import grundy.authoring.OwnVerifier;
import grundy.engine.build.Role;
import grundy.engine.stress.Helper;
import grundy.engine.stress.StressPlan;
import grundy.formats.checker.CheckerReply;
import grundy.formats.files.ProblemFolder;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.UnusableInputException;
import grundy.problem.Ruling;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The programs that lie beside a folder's cases, and what verify makes of them. */
class CheckerTest {
  @TempDir Path home;
  private Sample sample;

  @BeforeEach
  void writeCase() throws IOException {
    sample = new Sample(home).testCase("tests/1", "21\n", "42\n");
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
          0  | ok 3 numbers  | ''                           |
          0  | 0 errors      | wrong answers: 0             |
          0  | 42            | 0                            |
          0  | 1.0           | translate:success            |
          0  | 0             | translate:wrong              | a score of 0 out of 1: wrong
          0  | 5e-1          | half                         | a score of 5e-1 out of 1: half
          0  | WRONG         | ''                           | rejected the output: WRONG
          0  | ''            | partially correct (0) odd    | full marks: partially correct (0) odd
          50 | ''            | partially correct (50)       | full marks: partially correct (50)
          7  | ''            | points 0.5 sign              | full marks: points 0.5 sign
          1  | not their sum | ''                           | rejected the output: not their sum
          1  | 1.0           | no                           | rejected the output: no
          """)
  void aReplyIsReadByItsStatusAndItsWords(int status, String printed, String errors, String why) {
    Ruling ruling =
        CheckerReply.of(status, Bytes.of(printed + "\r\n"), errors).rule("it", Role.CHECKER);

    assertThat(ruling.accepted()).isEqualTo(why == null);
    assertThat(ruling.message()).contains(why == null ? "" : why);
  }

  @ParameterizedTest
  @CsvSource({"7, ''", "3, FAIL wrong answer file", "0, Exception in thread Thread-1:"})
  void itsOwnFailureIsNoRuling(int status, String errors) {
    assertThatThrownBy(() -> CheckerReply.of(status, Bytes.of(""), errors).rule("it", Role.CHECKER))
        .isInstanceOf(JudgeFaultException.class);
  }

  @Test
  void fullPointsAreThoseThatTheAnswerEarns() throws Exception {
    OwnProblem problem =
        checker("tests/Checker", "System.err.println(\"points \" + got); System.exit(7);").read();

    assertThat(Sample.check(problem, "1", "42")).isEmpty();
    assertThat(Sample.check(problem, "1", "1").orElseThrow()).contains("points 1");
    assertThat(Sample.check(problem, "1", "0")).isPresent();
  }

  @Test
  void aCheckerKeepsItsResourcesOnALargeOutputAndTheyArePartOfTheProblem() throws Exception {
    String body =
        "System.exit(Check.class.getResourceAsStream(\"word.txt\").read() == got.charAt(0) ? 0 : 1);";
    OwnProblem problem = checker("Check", body).file("word.txt", "a").read();

    assertThat(Sample.check(problem, "1", "a")).isEmpty();
    assertThat(Sample.check(problem, "1", "a".repeat(5 << 20))).isEmpty();
    assertThat(sample.file("word.txt", "b").read().judged().key())
        .isNotEqualTo(problem.judged().key());
  }

  @Test
  void aCheckerIsFoundByItsNameInAZipTooAndTwoAreRefused() throws Exception {
    checker("Check", "System.out.println(got.length() == 2 ? 1 : 0);");
    OwnProblem problem = sample.read(sample.zip("p.zip"));

    assertThat(Sample.check(problem, "1", "77")).isEmpty();
    assertThat(Sample.check(problem, "1", "7")).isPresent();
    assertThat(sample.notes).singleElement().asString().contains("Check.java");
    assertThatThrownBy(sample.file("checker.py", "")::read)
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining("Check.java and checker.py");
    assertThat(sample.file("grundy.yaml", "checker: Check.java").read().checkerFile()).isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "assert got.equals(want) : want;",
        "new Thread(() -> { assert got.equals(want) : want; }).start();",
        "Runtime.getRuntime(); class Inner { Inner() { assert got.equals(want) : want; } } new Inner();"
      })
  void aCheckersAssertionIsItsCrash(String body) throws Exception {
    OwnProblem problem = checker("Check", body).read();

    assertThat(Sample.check(problem, "1", "42")).isEmpty();
    assertThatThrownBy(() -> Sample.check(problem, "1", "41"))
        .isInstanceOf(JudgeFaultException.class)
        .hasMessageContaining("AssertionError: 42");
  }

  @Test
  void soIsAGeneratorsAReferencesAndAValidators() throws Exception {
    String body = "assert false : 7; System.out.println(1); System.exit(0);";
    OwnProblem problem = program("Gen", body).program("Brute", body).sample.read();
    StressPlan plan = problem.stressPlan().orElseThrow();
    try (Helper inputs = new Helper(plan.generator(), problem.judged().limits(), false, "");
        Helper answers = new Helper(plan.reference(), problem.judged().limits(), true, "")) {
      assertThatThrownBy(() -> inputs.generate(1)).hasMessageContaining("AssertionError: 7");
      assertThatThrownBy(() -> answers.answer(Bytes.of("1"), "1"))
          .hasMessageContaining("AssertionError: 7");
    }

    OwnProblem inPackage = validator("assert false : 7; System.exit(42);");
    assertThatThrownBy(() -> Sample.check(inPackage, "secret/1", "1"))
        .hasMessageContaining("AssertionError: 7");
  }

  @Test
  void verifyHoldsTheAnswersAgainstTheReference() throws Exception {
    program("Ref", "System.out.println(2 * new java.util.Scanner(System.in).nextInt());");
    assertThat(verify(sample.read()).checks())
        .containsExactly("the reference Ref.java agrees with 1 answer");

    OwnVerification found =
        verify(sample.testCase("tests/2", "1\n", "3\n").testCase("tests/3", "x\n", "0\n").read());
    assertThat(found.passed()).isFalse();
    assertThat(found.faults()).hasSize(2);
    assertThat(found.faults().get(0)).contains("disagrees with the answer of case 2");
    assertThat(found.faults().get(1)).contains("fails on case 3", "InputMismatchException");
  }

  @Test
  void verifyTriesJunkAndAnEmptyOutput() throws Exception {
    sample.testCase("tests/0", "0\n", "\n");
    assertThat(verify(checker("Check", "System.exit(got.equals(want) ? 0 : 1);").read()).passed())
        .isTrue();
    assertThat(
            verify(checker("Check", "System.exit(want.startsWith(got) ? 0 : 1);").read()).faults())
        .singleElement()
        .asString()
        .contains("accepts an empty output on case 1");
    assertThat(
            verify(
                    checker("Check", "System.exit(got.isEmpty() ? 1 : Integer.parseInt(got));")
                        .read())
                .faults())
        .singleElement()
        .asString()
        .contains("given junk on case 0", "NumberFormatException");
    assertThat(verify(validator("System.exit(System.in.read() < 0 ? 42 : 43);")).faults())
        .singleElement()
        .asString()
        .contains("the validator accepts an empty output");
  }

  private static OwnVerification verify(OwnProblem problem) throws InterruptedException {
    return OwnVerifier.verify(problem, (done, all, step) -> {});
  }

  private OwnProblem validator(String body) throws Exception {
    return program("output_validators/V", body)
        .sample
        .file("problem.yaml", "validation: custom\nlimits: {time_limit: 1}")
        .testCase("data/secret/1", "1\n", "1\n")
        .read();
  }

  private Sample checker(String stem, String body) throws IOException {
    String read = "java.nio.file.Files.readString(java.nio.file.Path.of(args[%d])).strip()";
    return program(
            stem,
            "String got = " + read.formatted(1) + ", want = " + read.formatted(2) + "; " + body)
        .sample;
  }

  private CheckerTest program(String stem, String body) throws IOException {
    sample.file(
        stem + ".java",
        "class %s { public static void main(String[] args) throws Exception { %s } }"
            .formatted(ProblemFolder.baseOf(stem), body));
    return this;
  }
}
