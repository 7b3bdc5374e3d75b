package grundy.problem.description;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.Bytes;
import grundy.problem.InputShrinker;
import grundy.problem.Size;
import grundy.testing.Slow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ShrinkingTest {
  /** Failing at random takes the shrinker down paths that no real fault would. */
  @ParameterizedTest
  @MethodSource("grundy.problem.description.Examples#all")
  void everyCandidateIsValid(String text) throws InterruptedException {
    Description description = Examples.describe(text);
    Random random = new Random(1);
    List<Bytes> failing =
        new ArrayList<>(List.of(description.generate("random", Size.SMALL, 1, 0)));

    Bytes shrunk =
        description.shrink(
            failing.get(0),
            new Budget(
                40,
                input -> {
                  assertThat(description.check(input)).isEmpty();
                  return random.nextInt(4) == 0 && failing.add(input);
                }));

    assertThat(failing).hasSizeGreaterThan(1).doesNotHaveDuplicates();
    assertThat(shrunk.text()).isEqualTo(failing.get(failing.size() - 1).text());
  }

  /** Each input has two marked values, which no generated input is likely to have. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          n=1..9;a[n]=0..9999;b[n]=0..9999 => 4;1 7001 3 4;5 7002 7 8 => 1;7001;7002;
          n=1..9;a[n]=0..9999;tree n w=0..9999 => 4;1 2 3 4;1 2 7001;2 3 5;3 4 7002 => 3;0 0 0;1 2 7001;1 3 7002;
          n=1..9;p[n]=1..n distinct;a[n]=0..9999 => 5;2 3 4 5 1;1 7001 3 4 7002 => 2;1 2;7001 7002;
          n=2..9 m=1..9;repeat n;  a[m]=0..9999 => 3 3;1 7001 3;4 5 6;7 7002 9 => 2 1;7001;7002;
          n=1..9 q=1..9;a[n]=0..9999;repeat q;  l=1..n x=0..9999 => 3 2;1 2 7001;1 5;3 7002 => 1 1;7001;1 7002;
          repeat 1..9;  s=text(1..9,0-9);end=END => 12;97001;5;700233;END => 7001;7002;END;
          """)
  void whatDependsOnAPlaceGoesWithIt(String text, String input, String smallest)
      throws InterruptedException {
    Bytes shrunk =
        Examples.describe(text)
            .shrink(
                Examples.input(input),
                candidate ->
                    candidate.text().contains("7001") && candidate.text().contains("7002"));

    assertThat(shrunk.text().replace('\n', ';')).isEqualTo(smallest);
  }

  @Test
  void anOverflowGetsFewerAndLargerValues() throws InterruptedException {
    Description description = Examples.describe("n=1..2000;a[n]=1..10^9");
    Bytes many = Bytes.of("2000\n" + "1100000 ".repeat(2000));

    Bytes shrunk =
        description.shrink(
            many,
            new Budget(
                300,
                input ->
                    Arrays.stream(Values.of(description, input).numbers("a")).sum()
                        > Integer.MAX_VALUE));

    assertThat(Values.of(description, shrunk).number("n")).isEqualTo(3);
  }

  @Slow
  @Test
  void aFullSizeInputShrinksInAFewHundredRuns() throws InterruptedException {
    Description description = Examples.describe("n=1..2*10^5;a[n]=1..10^9;tree n");
    Bytes input = description.generate("random", Size.MAX, 1, 0);
    long[] row = Values.of(description, input).numbers("a");
    List<String> marks =
        IntStream.of(5, 70_000, 150_001).mapToObj(place -> Long.toString(row[place])).toList();

    Bytes shrunk =
        description.shrink(
            input,
            new Budget(200, candidate -> marks.stream().allMatch(candidate.text()::contains)));

    assertThat(
            Arrays.stream(Values.of(description, shrunk).numbers("a"))
                .mapToObj(Long::toString)
                .toList())
        .isEqualTo(marks);
  }

  private static final class Budget implements InputShrinker.Trial {
    private final Predicate<Bytes> fails;
    private int runs;

    Budget(int runs, Predicate<Bytes> fails) {
      this.runs = runs;
      this.fails = fails;
    }

    @Override
    public boolean fails(Bytes input) {
      assertThat(runs--).isPositive();
      return fails.test(input);
    }

    @Override
    public boolean isSpent() {
      return runs == 0;
    }
  }
}
