package grundy.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import grundy.games.Catalog;
import grundy.io.Bytes;
import grundy.io.Json;
import grundy.problem.Problem;
import org.junit.jupiter.api.Test;

class CounterexampleTest {
  private static Counterexample explained(String id, String input, String actual) {
    Problem problem = Catalog.find(id);
    Bytes bytes = Bytes.of(input);
    String expected = problem.games().orElseThrow().solve(bytes).text();
    return new Counterexample(input, expected, actual, "")
        .explainedBy(
            problem.explainer().orElseThrow(), problem.games().orElseThrow().read(bytes), null);
  }

  @Test
  void saysWhyTheOnlyMoveLoses() {
    assertThat(explained("misere-nim", "1\n1\n1\n", "First\n").explanation())
        .isEqualTo("One pile of one stone. The only move takes the last stone, and so loses.");
  }

  @Test
  void explainsTheFirstGameWithoutARightAnswerOrElseTheLast() {
    String input = "3\n1\n1\n3\n3 4 5\n2\n2 2\n";
    assertThat(explained("nim-game", input, "First \r\n\nSecond\nFirst\n").explanation())
        .isEqualTo(
            "Game 2: Three piles of stones: 3, 4 and 5. First wins: take 2 from a pile of 3,"
                + " leaving 1.");
    assertThat(explained("nim-game", input, "").explanation()).startsWith("Game 1: ");
    assertThat(explained("nim-game", input, "First\nFirst\nSecond\n").explanation())
        .startsWith("Game 3: ");
  }

  @Test
  void survivesJsonWithAndWithoutAnExplanation() throws JsonProcessingException {
    Counterexample full = explained("nim-game", "1\n3\n3 4 5\n", "Second\n");
    Counterexample bare = new Counterexample("1\n", "a\n", "b\n", "here");
    assertThat(Json.read(Json.write(full), Counterexample.class)).isEqualTo(full);
    assertThat(Json.read(Json.write(bare), Counterexample.class)).isEqualTo(bare);
  }
}
