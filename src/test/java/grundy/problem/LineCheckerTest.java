package grundy.problem;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.Bytes;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class LineCheckerTest {
  @Test
  void spacesLineEndingsAndBlankLinesDoNotMatter() throws IOException {
    assertThat(check("First\nSecond\n", "\n  First \r\n\r\n\tSecond")).isEmpty();
  }

  @Test
  void theFirstDifferenceIsNamed() throws IOException {
    assertThat(check("First\nSecond\n", "First\n\nsecond\n"))
        .contains(new Mismatch(1, "expected \"Second\", but it printed \"second\""));
    assertThat(check("1\n2\n", "1 2\n"))
        .contains(new Mismatch(0, "expected \"1\", but it printed \"1 2\""));
    assertThat(check("1\n2\n", "1\n"))
        .contains(new Mismatch(1, "expected \"2\", but the output ended"));
    assertThat(check("1\n", " \n"))
        .contains(new Mismatch(0, "expected \"1\", but it printed nothing"));
    assertThat(check("1\n", "1\n7"))
        .contains(new Mismatch(1, "expected the output to end, but it went on with \"7\""));
  }

  @Test
  void aDifferenceFarIntoALongLineCounts() throws IOException {
    String start = "7 ".repeat(10_000);

    assertThat(check(start + "1", start + "2").orElseThrow().message()).hasSizeLessThan(250);
  }

  @Property(seed = "1", tries = 2_000)
  void itAgreesWithSplittingIntoTokens(
      @ForAll @Chars({'a', 'b', ' ', '\n', '\r'}) @StringLength(max = 6) String expected,
      @ForAll @Chars({'a', 'b', ' ', '\n', '\r'}) @StringLength(max = 6) String actual)
      throws IOException {
    assertThat(check(expected, actual).isEmpty())
        .isEqualTo(tokens(expected).equals(tokens(actual)));
  }

  private static List<List<String>> tokens(String text) {
    return Arrays.stream(text.split("\n"))
        .filter(line -> !line.isBlank())
        .map(line -> List.of(line.strip().split("\\s+")))
        .toList();
  }

  private static Optional<Mismatch> check(String expected, String actual) throws IOException {
    return new LineChecker()
        .check(new CaseData(Bytes.of(""), Bytes.of(expected)), Bytes.of(actual));
  }
}
