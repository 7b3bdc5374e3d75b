package grundy.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.io.UnusableInputException;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CatalogTest {
  @Test
  void holdsEveryProblemThatHasAReferenceInDayOrder() {
    assertThat(Catalog.all()).extracting(CatalogProblem::day).isSorted();
    assertThat(Catalog.all())
        .extracting(CatalogProblem::id)
        .containsExactlyInAnyOrder(
            new File("reference-solutions")
                .list((folder, name) -> new File(folder, name).isDirectory()));
  }

  @Test
  void findingOneProblemLoadsNoOther() throws Exception {
    List<String> loaded = new ArrayList<>();
    URL classes = Catalog.class.getProtectionDomain().getCodeSource().getLocation();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes}, ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            loaded.add(name);
            return super.findClass(name);
          }
        }) {
      loader
          .loadClass(Catalog.class.getName())
          .getMethod("find", String.class)
          .invoke(null, "nim-game");
    }
    assertThat(loaded)
        .filteredOn(name -> name.matches("grundy\\.games\\.\\w+\\.\\w+Problem"))
        .containsExactly("grundy.games.nim.NimGameProblem");
  }

  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void aProblemAnswersToItsIdAliasAndTitleInAnyCase(CatalogProblem problem) {
    for (String name : List.of(problem.id(), problem.alias(), problem.title())) {
      assertThat(Catalog.find(name.toUpperCase(Locale.ROOT)).id()).isEqualTo(problem.id());
    }
  }

  @Test
  void theLastAliasIsHackerRanks() {
    assertThat(Catalog.find("tower-breakers-the-final-battle-1").id())
        .isEqualTo("tower-breakers-final-battle");
  }

  @Test
  void anUnknownNameGetsTheNearestOnes() {
    assertThatThrownBy(() -> Catalog.find("deforrestation"))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining("did you mean deforestation?");
  }

  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void aProblemHasTwentyCasesOfWhichEightAreStored(CatalogProblem problem) {
    List<TestCase> cases = problem.judged().cases(Problem.DEFAULT_SEED);
    assertThat(cases)
        .hasSizeGreaterThanOrEqualTo(20)
        .extracting(TestCase::name)
        .doesNotHaveDuplicates()
        .startsWith("sample-01");
    assertThat(problem.storedCases()).hasSizeGreaterThanOrEqualTo(8);
  }

  @Test
  void storedCasesAreSamplesFirstAndThenSmallToLarge() {
    Map<String, Long> files =
        Map.of(
            "a.in",
            9L,
            "a.ans",
            1L,
            "b.in",
            2L,
            "b.ans",
            1L,
            "sample-01.in",
            50L,
            "sample-01.ans",
            1L,
            "a.in~",
            1L,
            ".b.in",
            1L);
    assertThat(StoredCase.pair("x/", files))
        .extracting(StoredCase::name)
        .containsExactly("sample-01", "b", "a");
  }

  @Test
  void halfAPairIsNamed() {
    assertThatThrownBy(() -> StoredCase.pair("x/", Map.of("a.in", 1L)))
        .hasMessageStartingWith("x/a.in has no a.ans");
  }
}
