package grundy.formats.compare;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Ruling;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokenCheckerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                            | Yes 1\\n      | ' yES\\n\\f\\13\\t1' | true
          ''                            | é             | É                    | false
          ''                            | [             | {                    | false
          ''                            | 1             | 1.0                  | false
          ''                            | 1 2           | 12                   | false
          ''                            | 1 2           | 1                    | false
          ''                            | 1             | 1 2                  | false
          ''                            | ''            | \\n                  | true
          case_sensitive                | Yes           | yes                  | false
          space_change_sensitive        | a b\\n        | A b\\n               | true
          space_change_sensitive        | a b\\n        | a  b\\n              | false
          space_change_sensitive        | a b\\n        | a\\tb\\n             | false
          space_change_sensitive        | a b\\n        | a b                  | false
          space_change_sensitive        | a b\\n        | ' a b\\n'            | false
          float_absolute_tolerance 0.1  | 1             | 1.1                  | true
          float_absolute_tolerance 0.1  | 1             | 1.10000000000000001  | false
          float_absolute_tolerance 0.1  | 1000          | 1001                 | false
          float_relative_tolerance 0.1  | -1000         | -1.1E3               | true
          float_relative_tolerance 0.1  | 1000          | 1101                 | false
          float_relative_tolerance 0.1  | 0             | 0.001                | false
          float_tolerance 0.1           | 0 1000        | -.1 +1100.           | true
          float_tolerance 0             | 0             | -0.0                 | true
          float_tolerance 0             | 9007199254740993 | 9007199254740992  | false
          float_tolerance 1e-6          | 1             | NaN                  | false
          float_tolerance 1e-6          | 1             | 1d                   | false
          float_tolerance 1e-6          | 1             | 0x1p0                | false
          float_tolerance 1e-6          | 1.5           | 1,5                  | false
          float_tolerance 1e-6          | 1             | 1e999999999          | false
          float_tolerance 1e-6          | 1             | 1e99999999999        | false
          float_tolerance 1e-6          | 0             | 1e-99999999999       | true
          float_tolerance 1e-6          | 1e400         | 1.0000001e400        | true
          float_tolerance 1e-6          | 1e400         | 2e400                | false
          float_tolerance 1e-6          | nan x         | NaN X                | true
          float_tolerance 1 case_sensitive | 1e2 x      | 1E2 x                | true
          float_relative_tolerance 0 float_absolute_tolerance 1 | 1 | 1.5     | true
          """)
  void comparesAsTheFormatSays(String flags, String answer, String output, boolean accepted)
      throws IOException {
    assertThat(check(flags, answer.translateEscapes(), output.translateEscapes()).isEmpty())
        .isEqualTo(accepted);
  }

  @Test
  void aMismatchSaysWhereAndWhat() throws IOException {
    assertThat(check("float_tolerance 1e-2", "a\n\nb 1.5\n", "a b 1.6"))
        .contains(
            Ruling.wrong(
                1,
                "expected \"1.5\", but it printed \"1.6\", which is not within 0.01, absolute or"
                    + " relative (line 2, token 2)"));
    assertThat(check("", "a\n", ""))
        .contains(Ruling.wrong(0, "expected \"a\", but it printed nothing"));
  }

  @Test
  void tokensMayBeLongerThanAnyBuffer() throws IOException {
    String digits = "1." + "3".repeat(100_000);
    assertThat(check("", digits + "4", digits + "5")).isPresent();
    assertThat(check("float_tolerance 1e-9", digits + "4", digits + "5")).isEmpty();
  }

  private static Optional<Ruling> check(String flags, String answer, String output)
      throws IOException {
    List<String> words = flags.isEmpty() ? List.of() : List.of(flags.split(" ", -1));
    CaseData data = new CaseData(Bytes.of(""), Bytes.of(answer), words);
    return Optional.of(new TokenChecker().check(data, Bytes.of(output)))
        .filter(ruling -> !ruling.accepted());
  }
}
