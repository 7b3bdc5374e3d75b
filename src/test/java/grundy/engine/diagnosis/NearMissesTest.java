package grundy.engine.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.compile.Compilation.Compiled;
import grundy.games.Catalog;
import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import grundy.testing.Lab;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Outputs of a program that reads and prints in the ordinary way. A slash is a line break. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class NearMissesTest {
  private Compiled ordinary;

  @BeforeAll
  void compile() throws InterruptedException {
    ordinary = Lab.compile(Lab.SUBMISSIONS.resolve("problems/nim-game/AC/OrdinaryScanner.java"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fun-game | First/Tie | first/TIE | letter case
          fun-game | First/Tie | First/Draw | words of another problem
          deforestation | Alice/Bob | First/Second | print "Alice", not "First"
          tower-breakers | 2/1 | Second/First | print "2", not "Second"
          tower-breakers | 2/1 | 21 | one line
          tower-breakers | 1/2 | Game 1/1/Game 2/2 | as in "Game 1"
          tower-breakers | 2/1 | Case #1: 2/Case #2: 1 | as in "Case #1: 2"
          tower-breakers-final-battle | 4/6 | Coins paid 4/Coins paid 6 | a label
          tower-breakers-final-battle | 4/6 | 4 | only the first game
          nim-game | First/Second | How many games?/Piles: First/Piles: Second | How many games?
          nim-game | First/Second | First./Second. | as in "First."
          """)
  void aSlipIsNamed(String id, String answers, String output, String words) {
    assertThat(diagnose(id, answers, output)).get().asString().contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nim-game | First/Second | First/Second/Second
          nim-game | First/Second | First/First/Second/Second
          nim-game | First/Second/First | First/Second
          nim-game | First/Second | 2/1
          nim-game | First/Second | Frist/Secnod
          nim-game | First/Second | Firstly/Secondly
          nim-game | First/Second | ''
          tower-breakers | 1/2 | 11/12
          tower-breakers | 1/2 | -1/-2
          tower-breakers-final-battle | 4/6 | 14/16
          tower-breakers-final-battle | 4/6 | 2/4/5/6
          """)
  void thinEvidenceGetsNoDiagnosis(String id, String answers, String output) {
    assertThat(diagnose(id, answers, output)).isEmpty();
  }

  /** The wholly inverted output is among them: a case aimed at one mistake often gives that. */
  @ParameterizedTest
  @CsvSource({"nim-game", "tower-breakers", "fun-game", "deforestation"})
  void noPlainWrongAnswerToThreeGamesGetsADiagnosis(String id) {
    List<String> words = Catalog.find(id).games().orElseThrow().outcomes();
    List<String> outputs = new ArrayList<>();
    words.forEach(a -> words.forEach(b -> words.forEach(c -> outputs.add(a + "/" + b + "/" + c))));

    for (String answers : outputs) {
      assertThat(outputs).allSatisfy(output -> assertThat(diagnose(id, answers, output)).isEmpty());
    }
  }

  private Optional<String> diagnose(String id, String answers, String output) {
    Problem problem = Catalog.find(id);
    CaseData data = new CaseData(Bytes.of("3\n"), Bytes.of(answers.replace('/', '\n')));
    return NearMisses.diagnose(
            new Evidence(
                ordinary.program(),
                problem,
                data,
                Bytes.of(output.replace('/', '\n')),
                false,
                null))
        .map(Cause::words);
  }
}
