package grundy.problem.guess;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.Bytes;
import grundy.problem.description.Description;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In samples and descriptions alike, a slash ends a line. An ampersand separates samples. */
class InputGuessTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          one number; 7 & 42; n=1..50
          a row; 4/30 -7 12 9; n=1..10/a[n]=-50..50
          tests; 2/3/10 70 20/1/40; t=1..10/repeat t/  n=1..10/  a[n]=1..100
          a single test; 1/3/10 70 20; t=1..10/repeat t/  n=1..10/  a[n]=1..100
          words in tests; 2/3/aba/5/bbaab; t=1..10/repeat t/  n=1..10/  s=text(n,ab)
          bits in tests; 2/3/101/4/1100; t=1..10/repeat t/  n=1..10/  s=text(n,01)
          an empty first tree; 2/1/4/1 2/3 2/2 4; t=1..10/repeat t/  n=1..10/  tree n
          two rows; 3 3/40 15 90/70 20 60; n=1..10 m=1..10/a[n]=1..100/b[m]=1..100
          a square grid; 3 3/.#./.../##.; n=1..10 m=1..10/repeat n/  s=text(m,#.)
          a matrix; 2 3/50 10 90/70 80 20; n=1..10 m=1..10/repeat n/  a[m]=1..100
          counted rows; 3/2 70 40/1 90/3 50 20 60; n=1..10/repeat n/  m=1..10 a[m]=1..100
          a permutation; 6/3 1 6 2 5 4; n=1..10/a[n]=1..n distinct
          too short to be a permutation; 3/2 3 1; n=1..10/a[n]=1..n
          a sorted row; 7/2 9 9 15 30 41 77; n=1..10/a[n]=1..100 sorted
          too short to be sorted; 3/20 50 90; n=1..10/a[n]=1..100
          parents; 6/1 1 2 2 4; n=1..10/a[n-1]=1..i
          a weighted tree; 4/1 2 50/3 2 7/2 4 90; n=2..10/tree n w=1..100
          as many edges as vertices; 5 5/1 2/3 2/3 1/4 5/3 4; n=1..10 m=1..10/graph n m simple connected
          a graph from zero; 5 2/0 1/4 2; n=1..10 m=1..10/graph n m from 0 simple
          ranges; 5 2/90 10 40 40 70/1 3/2 5; n=1..10 q=1..10/a[n]=1..100/repeat q/  l=1..n r=l..n
          decimals; 2/0.5 -1.25/3.0 2.50; n=1..10/repeat n/  x=0.1..10.0 y=-10.00..10.00
          to the end; 30 12/70 90 & 50 40/90 20/10 15; repeat 1..10/  x=1..100 y=1..100
          a closing line; 2/70 30/3/10 90 20/0; repeat 0..10/  n=1..10/  a[n]=1..100/end=0
          keywords; 4/push 70/pop/push 30/pop; n=1..10/repeat n/  either/    op=pop/    op=push x=1..100
          numbered queries; 4 4/50 90 20 70/2 1 3/1 4 80/2 2 2/1 1 60; n=1..10 q=1..10/a[n]=1..100/repeat q/  either/    op=1 x=1..n y=1..100/    op=2 l=1..n r=l..n
          queries of two widths; 3/1 70/2/1 30 & 2/2/1 90; n=1..10/repeat n/  either/    op=1 x=1..100/    op=2
          sentences; 2/the quick brown fox/jumps over; n=1..10/repeat n/  s=text(1..20,"a-z ")
          a board; x.o/.x./o../xx. & .../xo./..x/ooo; repeat 4/  s=text(3,.ox)
          """)
  void describes(String name, String samples, String description) {
    assertThat(guess(samples, "")).isEqualTo(description);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          where 1 ≤ n ≤ 2·10^5 and −10⁹ ≤ a_i ≤ 10⁹.
          $1 \\le n \\le 2 \\cdot 10^{5}$, $-10^9 \\leq a_i \\leq 10^9$
          (1 <= N <= 200,000) and (-1e9 <= x[i] <= 1e9)
          $1 \\leq N \\leq 200\\,000$ and 1 &le; y &le; 3, -10<sup>9</sup> &le; h<sub>i</sub> &le; 10<sup>9</sup>
          """)
  void takesBoundsFromTheStatement(String statement) {
    assertThat(guess("3/5 1 5", statement)).isEqualTo("n=1..2*10^5/a[n]=-10^9..10^9");
  }

  @Test
  void takesTheSumOverTestsFromTheStatement() {
    String statement =
        "1 ≤ t ≤ 10^4. 2 ≤ n ≤ 10^5, 0 ≤ a_i < 2^4. The sum of $n$ does not exceed $3 \\cdot 10^5$.";

    assertThat(guess("2/2/5 5/3/1 9 2", statement))
        .isEqualTo("t=1..10^4/repeat t/  n=2..10^5/  a[n]=0..15/sum n <= 3*10^5");
  }

  @Test
  void ignoresAStatedBoundThatASampleBreaks() {
    assertThat(guess("3/50 10 50", "1 ≤ a_i ≤ 9")).isEqualTo("n=1..10/a[n]=1..50");
  }

  @Test
  void aLargeInputWidensTheBounds() {
    String row =
        IntStream.range(0, 90_000)
            .mapToObj(i -> Integer.toString(i % 7 * 150_000_000))
            .collect(Collectors.joining(" "));

    assertThat(guess("3/2 1 2 & 90000/" + row, "")).isEqualTo("n=1..10^5/a[n]=0..10^9");
  }

  @Test
  void numbersThatNothingCountsGetADescriptionToStartFrom() {
    InputGuess guess = InputGuess.from(inputs("70 80 90 & 50 60 70 80 90 & 40"), "");

    assertThat(guess)
        .isInstanceOfSatisfying(
            InputGuess.NoFit.class,
            none -> assertThat(Description.parse(none.start()).families()).isNotEmpty());
    assertThat(InputGuess.from(List.of(), "")).isInstanceOf(InputGuess.NoFit.class);
  }

  @Test
  void oddSamplesAreReadOrRefused() {
    String[] tokens =
        "0 1 1 2 2 3 4 -1 007 1.5 a ab ) \" ' - | é 😀 1000000000000000000 -9223372036854775808"
            .split(" ", -1);
    Random random = new Random(1);
    int fitting = 0;
    for (int round = 0; round < 150; round++) {
      List<Bytes> samples = new ArrayList<>();
      int kinds = 3 + random.nextInt(tokens.length - 2);
      for (int sample = random.nextInt(2); sample >= 0; sample--) {
        StringBuilder text = new StringBuilder();
        for (int token = random.nextInt(12); token > 0; token--) {
          text.append(tokens[random.nextInt(kinds)]).append(random.nextBoolean() ? ' ' : '\n');
        }
        samples.add(Bytes.of(text.toString()));
      }
      if (InputGuess.from(samples, "") instanceof InputGuess.Fits fits) {
        fitting++;
        assertThat(samples).allMatch(sample -> fits.description().check(sample).isEmpty());
      }
    }
    assertThat(fitting).isGreaterThan(30);
  }

  private static String guess(String samples, String statement) {
    return InputGuess.from(inputs(samples), statement) instanceof InputGuess.Fits fits
        ? fits.description().text().strip().replace('\n', '/')
        : "no fit";
  }

  private static List<Bytes> inputs(String samples) {
    return Stream.of(samples.split(" & ", -1))
        .map(sample -> Bytes.of(sample.replace('/', '\n') + "\n"))
        .toList();
  }
}
