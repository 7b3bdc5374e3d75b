package grundy.games.theory;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.testing.Slow;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OctalNumbersTest {
  /** Each code with the first heap from which its period holds, and the period. */
  @ParameterizedTest
  @CsvSource({
    "0.77, 71, 12",
    "0.07, 53, 34",
    "0.137, 52, 34",
    "0.4, 54, 34",
    "0.1377, 141, 24",
    "0.11377, 187, 32",
    "0.113377, 211, 36",
    "0.117, 47, 48",
    "0.177, 497, 20",
    "0.45, 498, 20",
    "0.156, 3479, 349",
    "0.356, 7315, 142",
    "0.644, 3256, 442",
    "0.165, 5181, 1550",
    "0.055, 259, 148",
    "4.3, 2, 2"
  })
  void provesAPublishedPeriod(String code, int start, int length) {
    assertThat(new OctalNumbers(Octal.parse(code), Integer.MAX_VALUE).period())
        .contains(new Period(start, length));
  }

  @Slow
  @ParameterizedTest
  @CsvSource({"0.127, 46578, 4", "0.16, 105351, 149459", "0.56, 326640, 144"})
  void provesALatePeriod(String code, int start, int length) {
    provesAPublishedPeriod(code, start, length);
  }

  /** Every code of two places: a proof that came too early would go wrong further on. */
  @Test
  void agreesWithThePlainMexOfEveryMove() {
    for (int code = 1; code < 2 * 64; code++) {
      check(Octal.parse(code / 64 * 4 + "." + code / 8 % 8 + code % 8), 200);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.16", "0.56", "0.376", "0.6", "0.007"})
  void agreesWithItWhereFewNumbersAreRare(String code) {
    check(Octal.parse(code), 1500);
  }

  private static void check(Octal game, int upTo) {
    OctalNumbers quick = new OctalNumbers(game, upTo);
    GrundyNumbers<Integer> plain = new GrundyNumbers<>(game);
    assertThat(IntStream.rangeClosed(0, upTo).map(quick::of).toArray())
        .as(game.code())
        .isEqualTo(IntStream.rangeClosed(0, upTo).map(plain::of).toArray());
  }
}
