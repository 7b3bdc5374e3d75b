package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.formats.Sample;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A flag that would have no effect in a command's mode is refused, by name. */
class FlagsTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({
    "grade p/sum p/A.java --seed 7, --seed",
    "grade nim-game p/A.java --input p/sum/1.in --seed 7, --seed",
    "grade nim-game p/A.java --input p/sum/1.in --all, --all",
    "grade nim-game p/A.java --input p/sum/1.in --jobs banana, --jobs",
    "grade p/sum p/A.java --checker p/A.java --tolerance 1e-6, --tolerance",
    "verify p/sum --seed 7, --seed",
    "verify nim-game --encoding GBK, --encoding",
    "gen nim-game --encoding GBK, --encoding",
    "gen nim-game --sandbox off, --sandbox",
    "gen nim-game --list --out cases, --list",
    "gen nim-game --list --case smallest, --list",
    "gen p/sum --generator p/A.java --reference p/A.java, --reference",
    "batch p/sum p/sum --out o --sandbox off --seed 7, --seed",
    "batch p/scored p/sum --out o --sandbox off --fail-fast, --fail-fast",
    "batch p/sum p/sum --out o --sandbox off --rules kattis, --rules",
    "batch nim-game p/sum --out o --sandbox auto, --sandbox",
    "batch nim-game p/sum --out o --sandbox required --broker amqp://127.0.0.1:1, --sandbox",
    "worker --sandbox auto, --sandbox",
  })
  void aFlagWithoutEffectIsRefused(String call, String flag) throws IOException {
    new Sample(home)
        .testCase("sum/1", "1 2", "3")
        .file("scored/problem.yaml", "type: scoring\nlimits: {time_limit: 1}")
        .testCase("scored/data/secret/1", "1 2", "3")
        .file("A.java", "class A { public static void main(String[] a) {} }");

    Invocation run = Invocation.run(home, call.split(" ", -1));

    assertThat(run.status()).as(run.out() + run.err()).isEqualTo(2);
    assertThat(run.err()).contains(flag).doesNotContain("Unknown option");
  }
}
