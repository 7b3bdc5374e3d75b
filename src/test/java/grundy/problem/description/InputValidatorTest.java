package grundy.problem.description;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.Bytes;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputValidatorTest {
  /** The last column says whether the shape is kept all the same. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          n=1..5;a[n]=1..n => 2;1 3 => line 2: a is 3, not 1..2, which breaks a[n]=1..n => true
          n=1..5;a[n]=1..n => 3;1 2 => line 2: the row has 2 values, not 3 => false
          n=1..5;a[n]=1..n => 1;1 1 => line 2: the line goes on with '1' => false
          n=1..5;a[n]=1..n => 1;1;;1 => line 4: the description has ended => false
          n=1..5;m=1..5 => 1 => the input ends before m => false
          n=1..5 => x => line 1: n is 'x' => false
          n=1..5 => 01 => line 1: n is '01' => true
          n=1..5 => 99999999999999999999 => line 1: n is '9999 => true
          x=0.0..1.0 => 0.25 => a number with 1 decimal => true
          a[3]=1..9 distinct => 1 2 1 => '1' comes twice => false
          a[3]=1..9 sorted => 1 3 2 => '2' is less than => false
          s=text(1..3,a-c) => abd => s has the letter 'd' => true
          s=text(1..3,a-c) => abca => s has 4 letters => true
          m=1..5;s=text(m,.#) => 3;.# => line 2: s has 2 letters, not 3 => false
          repeat 2 distinct;  a=1..2 b=1..2 => 1 2;1  2 => line 2: '1 2' comes twice => false
          repeat 1..2;  a=1..2;end=0 => 1;1;1;0 => line 3: there are more than 2 rounds => true
          repeat 2;  u=1..2 v=1..2;  require u != v => 1 2;2 2 => line 2: v is 2, which breaks require u != v => true
          repeat 3;  n=1..5;sum n <= 6 => 3;4;1 => line 2: the total passes its bound => true
          a=1..10^18 b=1..10^18;require a*b <= 10^18 => 4294967296 4294967296 => breaks require => true
          tree 4 => 1 2;2 1;3 4 => line 2: the edge 2 1 closes a cycle => false
          tree 3 from 0 => 0 1;1 3 => line 2: v is 3 => false
          graph 3 2 simple => 1 2;2 1 => line 2: the edge 2 1 joins the same => false
          graph 4 4 connected => 1 2;2 1;3 4;4 3 => 2 separate parts => false
          graph 3 3 acyclic => 1 2;2 3;3 1 => have a cycle => false
          either;  op=add x=1..5;  op=cut => add 6 => x is 6 => true
          either;  op=add x=1..5;  op=cut => ask => no choice starts with 'ask' => false
          """)
  void aViolationNamesTheLineAndTheRule(String text, String input, String reason, boolean shaped) {
    Description description = Examples.describe(text);

    assertThat(description.check(Examples.input(input)).orElseThrow().text()).contains(reason);
    assertThat(description.checkShape(Examples.input(input)).isEmpty()).isEqualTo(shaped);
  }

  @Test
  void filesAreTakenAsPeopleSaveThem() {
    Description description = Examples.describe("n=0..2;a[n]=1..9;s=text(1..9,\"a-z \")");

    assertThat(
            List.of(
                "\uFEFF2\r\n1 2\r\na b\r\n", "2 \n1\t 2 \na b", "1\n1\na\n\n \n", "0\n\na", "0\na"))
        .allSatisfy(input -> assertThat(description.check(Bytes.of(input))).isEmpty());
  }

  @Test
  void aNegativeTermCanMendASum() {
    assertThat(Examples.describe("a[2]=-9..9;sum a <= 1").check(Bytes.of("9 -8"))).isEmpty();
  }

  @Test
  void choicesThatReadFarAheadAreGivenUp() {
    Description description =
        Examples.describe(
            "repeat 1..5000;  either;    repeat 1;      repeat 1..5000;        a=1;      end=0;    a=1");

    assertThat(description.check(Bytes.of("1\n".repeat(5000))).orElseThrow().reason())
        .contains("too many ways");
  }
}
