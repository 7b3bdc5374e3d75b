package grundy.problem.description;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.io.Bytes;
import grundy.problem.Size;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          ``                                   => 1 => 1  => start with one
          n                                    => 1 => 2  => n=1..100
          n = 1..5                             => 1 => 2  => found a space
          n=1..                                => 1 => 6  => a number or a name
          n=1..1e9                             => 1 => 6  => 2*10^5
          n=1..2 * 10^5                        => 1 => 8  => no spaces
          n=1-100                              => 1 => 3  => two dots
          n=1..5 k=m-1                         => 1 => 10 => no m is in reach
          s=text(5,[a-z])                      => 1 => 10 => leave them out
          repeat 2;  repeat 2;   a=1;\t\tb=1     => 4 => 3  => tabs and spaces
          n=1..10^30                           => 1 => 6  => text(
          n=1..9^9^9^9                         => 1 => 6  => 64 bits
          n=5..1                               => 1 => 1  => smaller bound first
          n=1..5/0                             => 1 => 8  => divides by 0
          n=1..5;a[m]=1..9                     => 2 => 3  => use one of n
          a[2]=1..5 b=1..a                     => 1 => 16 => many values
          x=0.5..2 a[x]=1..9                   => 1 => 12 => whole number
          n=1..5 distinct                      => 1 => 8  => after a row
          s=text(5,z-a)                        => 1 => 10 => backwards
          n=1..5;  a=1..5                      => 2 => 3  => line this up
          n=1..5;repeat n;a=1..5               => 2 => 1  => indent them
          repeat 2;  a=1..5;b=1..a             => 3 => 6  => no a is in reach
          repeat 1..5;  a=1..5;b=1..5          => 1 => 1  => end=0
          n=1..5;graph n n planar              => 2 => 11 => simple, connected
          n=1..5;require n                     => 2 => 10 => a comparison
          n=1..5;sum m <= 5                    => 2 => 5  => no line has m
          n=1..5;sum n >= 5                    => 2 => 5  => upper bound
          n=1..5;require n > 5                 => 2 => 1  => no input was found
          a[20]=1..10 distinct                 => 1 => 1  => no input was found
          repeat 5 distinct;  a=1..2 b=1..2    => 1 => 1  => no input was found
          n=4 m=7..9;graph n m simple          => 2 => 1  => no input was found
          repeat 9;  n=2..5;sum n <= 10        => 3 => 5  => no input was found
          n=1..10^18;a[n]=1..9                 => 2 => 1  => lower its count
          repeat 10^5;  s=text(1..10^5,a)      => 2 => 3  => bound the total
          """)
  void aMistakeHasItsPlaceAndCure(String text, int line, int column, String cure) {
    assertThatThrownBy(() -> Examples.describe(text))
        .isInstanceOfSatisfying(
            DescriptionException.class,
            mistake -> {
              assertThat(mistake.reason()).contains(cure);
              assertThat(List.of(mistake.line(), mistake.column())).containsExactly(line, column);
            });
  }

  @Test
  void aDamagedDescriptionIsRefusedOrStillWorks() throws InterruptedException {
    Random random = new Random(1);
    List<String> examples = Examples.all();
    int accepted = 0;
    int rounds = 600;
    for (int round = 0; round < rounds; round++) {
      StringBuilder text = new StringBuilder(examples.get(random.nextInt(examples.size())));
      String other = examples.get(random.nextInt(examples.size()));
      int from = random.nextInt(other.length());
      int at = random.nextInt(text.length());
      text.replace(
          at,
          at + random.nextInt(3),
          other.substring(from, Math.min(other.length(), from + random.nextInt(4))));
      try {
        Description description = Examples.describe(text.toString());
        Bytes input = description.generate("mixed", Size.TINY, round, 0);
        assertThat(description.check(input)).isEmpty();

        assertThat(description.check(description.shrink(input, candidate -> true))).isEmpty();
        accepted++;
      } catch (DescriptionException refused) {
        assertThat(refused.line()).isBetween(1, text.toString().split(";", -1).length);
      } catch (RuntimeException crash) {
        throw new AssertionError(text.toString(), crash);
      }
    }
    assertThat(accepted).isBetween(rounds / 20, rounds / 2);
  }
}
