package grundy.problem.description;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.io.Bytes;
import grundy.problem.Family;
import grundy.problem.Size;
import grundy.testing.Slow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GeneratorTest {
  /** Drafts that all fail would still give a valid input, but always the same one. */
  @ParameterizedTest
  @MethodSource("grundy.problem.description.Examples#all")
  void inputsAreValidVariedAndRepeatable(String text) {
    Description description = Examples.describe(text);
    List<String> inputs = new ArrayList<>();
    for (Family family : description.families()) {
      for (Size size : List.of(Size.TINY, Size.SMALL)) {
        Bytes input = description.generate(family.name(), size, 7, inputs.size());
        assertThat(description.check(input)).isEmpty();
        assertThat(Examples.describe(text).generate(family.name(), size, 7, inputs.size()).text())
            .isEqualTo(input.text());
        inputs.add(input.text());
      }
    }
    assertThat(inputs.stream().distinct().count()).isGreaterThan(inputs.size() / 3);
  }

  @Slow
  @Test
  void theLargestInputsUseUpTheirSum() {
    Description description = Examples.describe(Examples.TESTS);

    Values many = Values.of(description, description.generate("many-tests", Size.MAX, 1, 0));
    Values one = Values.of(description, description.generate("one-test", Size.MAX, 1, 0));

    assertThat(many.number("t")).isEqualTo(10_000);
    assertThat(Arrays.stream(many.numbers("n")).sum()).isEqualTo(200_000);
    assertThat(one.numbers("n")).containsExactly(200_000);
  }

  @ParameterizedTest
  @CsvSource({
    "n=1..9000;tree n, 9000",
    "n=1..9000;p[n]=1..n distinct, 9000",
    "n=1..40;repeat n*n distinct;  x=1..n y=1..n, 40",
    "n=1..900;a[n]=1..50 distinct, 50"
  })
  void theLargestInputReachesItsBound(String text, long bound) {
    assertThat(largest(Examples.describe(text), "equal").number("n")).isEqualTo(bound);
  }

  @Test
  void aGridIsSometimesTallAndSometimesWide() {
    Description grid =
        Examples.describe("h=1..900 w=1..900;require h*w <= 900;repeat h;  s=text(w,ab)");

    assertThat(
            IntStream.range(0, 30)
                .mapToObj(
                    index ->
                        Values.of(grid, grid.generate("random", Size.MAX, 1, index)).number("h")))
        .contains(900L, 30L)
        .anyMatch(height -> height < 10);
  }

  @Test
  void familiesAreWhatTheirNamesSay() {
    Description description = Examples.describe("n=1..50;a[n]=1..10^9;tree n");

    assertThat(largest(description, "sorted").numbers("a")).hasSize(50).isSorted();
    assertThat(largest(description, "reversed").numbers("a"))
        .isSortedAccordingTo((a, b) -> Long.compare(b, a));
    assertThat(Arrays.stream(largest(description, "equal").numbers("a")).distinct()).hasSize(1);
    assertThat(highestDegree(largest(description, "path"))).isEqualTo(2);
    assertThat(highestDegree(largest(description, "star"))).isEqualTo(49);
    assertThat(
            Values.of(description, description.generate("largest", Size.TINY, 1, 0)).numbers("a"))
        .hasSizeLessThan(4)
        .satisfies(row -> assertThat(row[0]).isGreaterThan(999_999_900));
    assertThatThrownBy(() -> largest(description, "one-test"))
        .hasMessageContaining("use one of random");
  }

  private static Values largest(Description description, String family) {
    return Values.of(description, description.generate(family, Size.MAX, 1, 0));
  }

  private static int highestDegree(Values tree) {
    int[] degrees = new int[51];
    Stream.of("u", "v")
        .flatMapToLong(end -> Arrays.stream(tree.numbers(end)))
        .forEach(vertex -> degrees[(int) vertex]++);
    return Arrays.stream(degrees).max().orElseThrow();
  }
}
