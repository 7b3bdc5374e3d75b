package grundy.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import grundy.authoring.OwnVerification.CheckedExample;
import grundy.authoring.OwnVerifier;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.io.UnusableInputException;
import grundy.problem.Limits;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackageRulesTest {
  private static final String CURRENT = "problem_format_version: 2025-09\n";

  @TempDir Path home;
  private Sample sample;

  @BeforeEach
  void writeCase() throws IOException {
    sample = new Sample(home).file(".timelimit", "2").testCase("data/secret/a/1", "1\n", "1\n");
  }

  @AfterEach
  void close() {
    sample.close();
  }

  @ParameterizedTest
  @CsvSource({
    "'', float_tolerance 1e-9 float_absolute_tolerance 0.5, forbids float_absolute_tolerance beside",
    "'', float_relative_tolerance 0.1 float_relative_tolerance 0.1, given twice",
    "float_tolerance 0.1, float_tolerance 0.2, given twice"
  })
  void tolerancesMustNotConflict(String ofProblem, String ofGroup, String said) throws IOException {
    sample
        .file("problem.yaml", "validator_flags: " + ofProblem)
        .file("data/secret/a/testdata.yaml", "output_validator_flags: " + ofGroup);

    assertThatThrownBy(sample::read)
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContainingAll("secret/a/1", said);
  }

  @Test
  void aScoredGroupNeedsCases() throws Exception {
    sample
        .file("data/secret/a/test_group.yaml", "max_score: 50")
        .file("data/secret/b/test_group.yaml", "max_score: 50");

    assertThat(sample.file("problem.yaml", CURRENT).read().cases()).hasSize(1);
    assertThatThrownBy(sample.file("problem.yaml", CURRENT + "type: scoring")::read)
        .hasMessageContaining("the group secret/b has no cases");
    sample
        .testCase("data/secret/b/1", "1", "1")
        .files("data/secret/b/1.files/x", "data/secret/b/c/notes.txt");
    assertThat(sample.read().cases()).hasSize(2);
    assertThatThrownBy(sample.file("problem.yaml", "type: scoring")::read)
        .hasMessageContaining("the group secret/b/c has no cases");
  }

  @Test
  void onlyItsLanguagesAreTaken() throws Exception {
    sample.file(
        "submissions/accepted/A.java",
        "class A { public static void main(String[] a) { System.out.println(1); } }");
    OwnProblem problem =
        sample.file("problem.yaml", CURRENT + "languages: [python3, javascript]").read();

    assertThatThrownBy(problem::takingJava)
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining("Java is not among");
    assertThat(OwnVerifier.verify(problem, (done, all, step) -> {}).submissions())
        .extracting(CheckedExample::verdict)
        .containsExactly(Verdict.CE);
    for (String taken : List.of("all", "[cpp, java]")) {
      assertThat(
              sample
                  .file("problem.yaml", CURRENT + "languages: " + taken)
                  .read()
                  .takingJava()
                  .judged()
                  .rules()
                  .notes())
          .isEmpty();
    }
  }

  @Slow
  @Test
  void compilingKeepsToItsLimits() throws Exception {
    String large = "int[] a = {" + "1,".repeat(300_000) + "};";
    String nested = "java.util.List.of(".repeat(300) + "1" + ")".repeat(300) + ";";
    try (Machine machine = Lab.machine(SandboxMode.AUTO, sample.environment)) {
      sample.file(
          "problem.yaml", CURRENT + "limits: {compilation_time: 1, compilation_memory: 32}");
      assertThat(sample.grade(machine, "out.println(1);").verdict()).isEqualTo(Verdict.AC);
      assertThat(sample.grade(machine, large).message()).contains("ran out of memory");
      sample.file("problem.yaml", CURRENT + "limits: {compilation_time: 0.3}");
      assertThat(sample.grade(machine, nested).message()).contains("ran out of time");
    }
  }

  @Test
  void aProgramMayOnlyReadItsFolderWhereThePackageSaysSo() throws Exception {
    String read = "out.println(java.nio.file.Files.readString(java.nio.file.Path.of(\"given\")));";
    sample.file("data/secret/a/1.files/given", "1").file("problem.yaml", CURRENT);
    try (Machine machine = Lab.machine(SandboxMode.AUTO, sample.environment)) {
      // Outside a sandbox, root is bound by no permission.
      assumeTrue(
          machine.confinement(Limits.DEFAULT).confined()
              || !"root".equals(System.getProperty("user.name")));
      String create = "new java.io.FileWriter(\"new\").close();";
      assertThat(sample.grade(machine, create + read).verdict()).isEqualTo(Verdict.AC);
      sample.file("problem.yaml", CURRENT + "allow_file_writing: false");
      assertThat(sample.grade(machine, read).verdict()).isEqualTo(Verdict.AC);
      for (String write : List.of(create, "new java.io.FileWriter(\"given\", true).close();")) {
        assertThat(sample.grade(machine, write + read).message()).contains("FileNotFoundException");
      }
    }
  }
}
