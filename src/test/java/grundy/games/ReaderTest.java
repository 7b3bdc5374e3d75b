package grundy.games;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.games.kit.input.DeclaredInput;
import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import grundy.problem.Family;
import grundy.problem.Games;
import grundy.problem.Size;
import grundy.problem.description.Description;
import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReaderTest {
  /** A slash stands for a line break. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          game-of-stones | 0/ | line 1: T is 0, which breaks 1 ≤ T ≤ 100
          game-of-stones | 2/5/101/ | line 3: n is 101, which breaks 1 ≤ n ≤ 100
          game-of-stones | 1/-3/ | line 2: n is -3
          game-of-stones | 1/07/ | line 2: n is 07; drop the leading zero
          game-of-stones | 1/7.5/ | line 2: n must be a whole number
          game-of-stones | 1/7 | line 2: expected the end of the line
          game-of-stones | 1//7/ | but found a blank line
          game-of-stones | 2/7/ | line 3: expected n
          game-of-stones | 1/7/8/ | line 3: expected the input to end after 1 game
          tower-breakers | 1/1 1000001/ | m is 1000001, which breaks 1 ≤ m ≤ 10^6
          tower-breakers | 1/1  2/ | but found a space
          a-chessboard-game | 1/16 1/ | x is 16
          nim-game | 1/2/1 101/ | line 3: size is 101
          nim-game | 1/2/1/2/ | line 3: expected a space
          misere-nim | 1/1/0/ | size is 0
          nimble-game | 1/1/1000000001/ | count is 1000000001
          poker-nim | 1/1 0/1/ | line 2: k is 0
          tower-breakers-revisited | 1/1/1000001/ | height is 1000001
          tower-breakers-again | 1/1/100001/ | height is 100001
          chessboard-game-again | 1/2/1 1/1 16/ | line 4: y is 16, which breaks 1 ≤ y ≤ 15
          digits-square-board | 1/2/1 1/1 0/ | line 4: digit is 0
          fun-game | 1/2/1 1/1/ | line 4: expected a space
          powers-game | 1000001/ | T is 1000001
          deforestation | 1/3/1 2/2 1/ | line 4: the edge 2 1 closes a cycle
          deforestation | 1/2/1 3/ | vertex is 3, which breaks 1 ≤ vertex ≤ 2
          token-on-a-graph | 1/2 1/1 3/ | line 3: vertex is 3, which breaks 1 ≤ vertex ≤ 2
          token-on-a-graph | 1/2 5001/ | m is 5001, which breaks 0 ≤ m ≤ 5000
          tower-breakers-final-battle | 1/1000000000000000001/ | breaks 2 ≤ n ≤ 10^18
          tower-breakers-final-battle | 1/18446744073709551618/ | breaks 2 ≤ n ≤ 10^18
          """)
  void theStrictReaderNamesTheLineAndTheBound(String id, String input, String complaint) {
    assertThatThrownBy(() -> games(id).validate(Bytes.of(input.replace('/', '\n'))))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining(complaint);
  }

  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void onlyTheLenientReaderTakesAnInputAsAnEditorSavedIt(CatalogProblem problem) {
    Games games = games(problem.id());
    String exact = problem.storedCases().get(0).input().text();
    Bytes saved = Bytes.of(exact.replace("\n", " \r\n\r\n").strip().getBytes(UTF_16));
    assertThat(games.write(games.read(saved)).text()).isEqualTo(exact);
    assertThatThrownBy(() -> games.validate(saved)).isInstanceOf(UnusableInputException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void aByteOrderMarkAndNoBreakSpacesAreSpacing(String charset) {
    Games games = games("nim-game");
    Bytes saved = Bytes.of("\uFEFF1\n2\n3\u00A04\n".getBytes(Charset.forName(charset)));
    assertThat(games.write(games.read(saved)).text()).isEqualTo("1\n2\n3 4\n");
  }

  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void theReaderAndTheDescriptionTakeEachOthersInputs(CatalogProblem problem) {
    Description description = problem.description();
    for (Family family : description.families()) {
      Bytes input = description.generate(family.name(), Size.TINY, 1, 3);
      assertThat(problem.games().write(problem.games().read(input)).text()).isEqualTo(input.text());
    }
    assertThat(description.check(problem.games().generate("mixed", Size.SMALL, 1, 0))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s=text(3,a-z)",
        "a[3]=1..9 distinct",
        "l=1..9 r=l..9",
        "x=-1..1",
        "a=1..9 a=1..8",
        "a=1..9;  require a != 2",
        "a=1..9;sum a <= 9",
        "tree 3 w=1..9"
      })
  void aRuleThatTheReaderWouldNotCheckCannotBeDeclared(String game) {
    assertThatThrownBy(() -> new DeclaredInput("T=1..9\nrepeat T\n  " + game.replace(';', '\n')))
        .hasMessageContaining("cannot check");
  }

  private static Games games(String id) {
    return Catalog.named(id).games();
  }
}
