package grundy.view.html;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.problem.Verdict;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputDiffTest {
  private final Templates templates = new Templates();

  @ParameterizedTest
  @CsvSource({
    "First, Second, First, Second",
    "1 25 3, 1 26 3, 25, 26",
    "1 2, 1 2 3, '', ' 3'",
    "10, 100, 10, 100"
  })
  void marksTheWordsThatDiffer(String expected, String actual, String left, String right) {
    OutputDiff.Row row = OutputDiff.ofOutputs(expected, actual, Verdict.WA).rows().get(0);
    assertThat(row.expected()).extracting("mark").isEqualTo(left);
    assertThat(row.actual()).extracting("mark").isEqualTo(right);
  }

  @Test
  void findsALateDifferenceAndIgnoresSpacing() {
    OutputDiff comparison =
        OutputDiff.ofOutputs("a b\n".repeat(99) + "c", " a  b\r\n\n".repeat(99) + "d", Verdict.WA);
    assertThat(comparison.rows())
        .filteredOn(OutputDiff.Row::differs)
        .extracting(OutputDiff.Row::number)
        .containsExactly(100);
    assertThat(comparison.cut()).isEqualTo("Only lines 97 to 100 are shown.");
  }

  @ParameterizedTest
  @CsvSource({
    "1 2, 1\u00a02, 1&lt;U+00A0&gt;2",
    "caf\u00e9, cafe\u0301, cafe&lt;U+0301&gt;",
    "Yes, Y\u0435s, yours U+0435 (cyrillic small letter ie)",
    "1 2, 1\t2, yours U+0009",
    "1, '1 ', 'expected the end of the line, yours U+0020 (space)'",
    "\ud83d\ude00, \ud83d\ude01, yours U+1F601"
  })
  void spellsOutWhatTheEyeWouldMiss(String expected, String actual, String shown) {
    assertThat(render(expected, actual, Verdict.WA)).contains("class=\"differs\"", shown);
  }

  @Test
  void spacingIsBlamedOnlyForAWrongAnswer() {
    assertThat(render("1\n", "1 \n", Verdict.TLE)).doesNotContain("differs", "see the message");
  }

  @Test
  void saysSoWhenTheDifferenceWasNotKept() {
    assertThat(render("1 2…", "1 2…", Verdict.WA)).contains("not in the text shown here");
  }

  @Test
  void theFirstDifferenceIsAlwaysInSight() {
    List<String> pieces = List.of("a", " b", "\"", "\u0301", "\u00a0", "\u001b", "石", "😀");
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      StringBuilder same = new StringBuilder("a");
      int kind = random.nextInt(pieces.size());
      for (int left = random.nextInt(1 << random.nextInt(12)); left > 0; left--) {
        same.append(pieces.get(round % 2 == 0 ? kind : random.nextInt(pieces.size())));
      }
      String before = (same + "\n").repeat(random.nextInt(9)) + same;
      assertThat(render(before + "§" + same, before + "¶" + same, Verdict.WA))
          .containsPattern("<mark>[^<]*§")
          .containsPattern("<mark>[^<]*¶");
    }
  }

  private String render(String expected, String actual, Verdict verdict) {
    return templates.render("report/comparison", OutputDiff.ofOutputs(expected, actual, verdict));
  }
}
