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
        .contains(Ruling.wrong(1, "expected \"Second\", but it printed \"second\""));
    assertThat(check("1\n2\n", "1 2\n"))
        .contains(Ruling.wrong(0, "expected \"1\", but it printed \"1 2\""));
    assertThat(check("1\n2\n", "1\n"))
        .contains(Ruling.wrong(1, "expected \"2\", but the output ended"));
    assertThat(check("1\n", " \n"))
        .contains(Ruling.wrong(0, "expected \"1\", but it printed nothing"));
    assertThat(check("1\n", "1\n7"))
        .contains(Ruling.wrong(1, "expected the output to end, but it went on with \"7\""));
  }

  @Test
  void aDifferenceFarIntoALongLineIsShownWithItsPlace() throws IOException {
    String start = "1\n" + "7 ".repeat(10_000);

    assertThat(placed(start + "1 7", start + "2 7"))
        .isEqualTo("expected \"1\", but it printed \"2\" (line 2, token 10,001)");
    assertThat(placed(start + "1", start))
        .isEqualTo("expected \"1\", but the line ended (line 2, token 10,001)");
    assertThat(placed(start, start + "8 9"))
        .isEqualTo("expected the line to end, but it went on with \"8\" (line 2, token 10,001)");
  }

  @Test
  void aLongTokenIsCutToItsDifference() throws IOException {
    String start = "é".repeat(5_000);

    assertThat(placed(start + "a" + start, start + "b" + start))
        .matches("expected \"…é{20}aé+…\", but it printed \"…é{20}bé+…\"");
  }

  @Test
  void whatCannotBeSeenIsSpelledOut() throws IOException {
    assertThat(placed("a\u00a0b", "a b"))
        .startsWith("expected \"a<U+00A0>b\", but it printed \"a\"");
    assertThat(placed("caf\u00e9", "cafe\u0301")).contains("\"cafe<U+0301>\"");
    assertThat(placed("pot", "p\u043et")).endsWith("with U+043E in place of U+006F");
  }

  private static String placed(String expected, String actual) throws IOException {
    return new LineChecker(true)
        .check(new CaseData(Bytes.of(""), Bytes.of(expected)), Bytes.of(actual))
        .message();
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

  private static Optional<Ruling> check(String expected, String actual) throws IOException {
    return Optional.of(
            new LineChecker()
                .check(new CaseData(Bytes.of(""), Bytes.of(expected)), Bytes.of(actual)))
        .filter(ruling -> !ruling.accepted());
  }
}
