package grundy.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.mutation.Gauntlet.Fate;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MutationToolTest {
  @Test
  void changesOneThingAtATimeAndSparesThePlumbing() throws IOException {
    String source = "class A {\n boolean f(long n) { return n < 8; }\n void main() { f(3); }\n}\n";
    assertThat(Mutator.mutants(new Javac(), "A", source))
        .extracting(mutant -> mutant.change().replace(" ", ""))
        .contains(
            "2:booleanf(longn){returnn<=8;}",
            "2:booleanf(longn){returnn<(9);}",
            "2:booleanf(intn){returnn<8;}")
        .allMatch(change -> change.startsWith("2:"));
  }

  @ParameterizedTest
  @CsvSource({
    "nimSum != 0, nimSum > 0, SURVIVED",
    "nimSum ^= pile, nimSum |= pile, WRONG_ANSWER",
    "i < piles.length, i <= piles.length, CRASH",
    "i++, i += 0, TIMEOUT",
    "int nimSum, float nimSum, NOT_COMPILED"
  })
  void tellsEachFate(String old, String changed, Fate fate) throws Exception {
    CatalogProblem nim = Catalog.named("nim-game");
    assertThat(new Gauntlet(new Javac(), nim).fate(nim.referenceSource().replace(old, changed)))
        .isEqualTo(fate);
  }
}
