package grundy.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.io.UnusableInputException;
import java.io.IOException;
import java.nio.file.Path;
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
}
