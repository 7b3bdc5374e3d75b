package grundy.classroom.copies;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.compile.SourceFile;
import grundy.games.Catalog;
import grundy.games.course.Starter;
import grundy.io.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The programs under src/test/submissions/copies are model-written. A name with a dash, such as
 * own01-renamed, is a disguised copy of own01, and all others were written as separate solutions.
 */
class CopiesTest {

  private static List<List<String>> clusters(List<Path> files) {
    List<String> names =
        files.stream().map(file -> file.getFileName().toString().replace(".java", "")).toList();
    return Copies.find(
            List.of(Catalog.find("nim-game")),
            names,
            (person, problem) ->
                List.of(new SourceFile("Main.java", Bytes.of(files.get(person)).text())))
        .similar()
        .stream()
        .map(Copies.Similar::people)
        .toList();
  }

  private static List<Path> filesOf(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    }
  }

  /** The limits were set on routes and calculator. The manual gives these figures. */
  @ParameterizedTest
  @CsvSource({"routes, 6", "calculator, 5", "maze, 6", "library, 5", "easy, 0"})
  void findsDisguisedCopiesAndNothingElse(String set, int found) throws IOException {
    assertThat(clusters(filesOf(Path.of("src/test/submissions/copies", set))))
        .hasSize(found)
        .allSatisfy(
            people ->
                assertThat(people)
                    .hasSize(2)
                    .allMatch(name -> name.startsWith(people.get(0).substring(0, 5))));
  }

  @Test
  void whatMostOfTheClassSharesCountsForNothing() throws IOException {
    List<Path> files = new ArrayList<>(filesOf(Path.of("src/test/submissions/copies/easy")));
    Path skeleton = Path.of("src/test/submissions/copies/maze/own07.java");
    files.addAll(Collections.nCopies(3, skeleton));
    assertThat(clusters(files)).containsExactly(List.of("own07", "own07", "own07"));

    files.addAll(Collections.nCopies(40, skeleton));
    assertThat(clusters(files)).isEmpty();
  }

  @Test
  void theStarterAndASourceThatCannotBeParsedCountForNothing() {
    String starter = Starter.of(Catalog.named("token-on-a-graph")).source();
    List<String> texts =
        List.of(starter, starter, "class A { int a = " + "(".repeat(100_000), "\0 not Java");

    Copies copies =
        Copies.find(
            List.of(Catalog.find("token-on-a-graph")),
            List.of("a", "b", "c", "d"),
            (person, problem) -> List.of(new SourceFile("A.java", texts.get(person))));

    assertThat(copies.similar()).isEmpty();
  }
}
