package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.games.Catalog;
import grundy.io.Bytes;
import grundy.problem.Games;
import grundy.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenCommandTest {
  private static final Games NIM = Catalog.named("nim-game").games();

  @TempDir Path folder;

  @Test
  void printsAValidInputAndTheSeedThatRepeatsIt() {
    Invocation first = gen("");
    NIM.validate(Bytes.of(first.out()));
    Matcher seed = Pattern.compile("seed (\\d+)").matcher(first.err());
    assertThat(seed.find()).isTrue();
    assertThat(gen("--seed " + seed.group(1)).out()).isEqualTo(first.out());
    assertThat(gen("--seed -1").out()).isNotEqualTo(first.out());
  }

  @Test
  void printsTheInputsOfAGrading() {
    TestCase graded =
        Catalog.named("nim-game").judged().cases(1).stream()
            .filter(each -> each.name().equals("zero-sum-max"))
            .findFirst()
            .orElseThrow();
    String input = graded.data().get().input().text();
    assertThat(gen("--case zero-sum-max").out()).isEqualTo(input);
    assertThat(gen("--family zero-sum --size max --seed 1").out()).isEqualTo(input);
  }

  @Test
  void listsTheFamilies() throws IOException {
    assertThat(gen("--list").out()).containsPattern("(?m)^zero-sum +Built to have a nim-sum of 0");
    assertThat(gen("--list --json").json().get("families")).hasSameSizeAs(NIM.families());
  }

  @Test
  void jsonHoldsTheInputWithItsAnswer() throws IOException {
    JsonNode printed = gen("--json --seed 7 --family zero-sum --size tiny").json();
    assertThat(printed.get("seed").asLong()).isEqualTo(7);
    assertThat(printed.get("input").asText()).startsWith("5\n");
    assertThat(printed.get("answer").asText()).isEqualTo("Second\n".repeat(5));
  }

  @ParameterizedTest
  @CsvSource({
    "kattis, 02-all-small.in, 02-all-small.ans",
    "oj, test/02-all-small.in, test/02-all-small.out",
    "hackerrank, input/input01.txt, output/output01.txt"
  })
  void writesPairsInEachLayout(String layout, String input, String answer) throws IOException {
    JsonNode written = gen("--out a/b --count 3 --json --layout " + layout).json();
    assertThat(written.at("/cases/1/input").asText()).isEqualTo(input);
    assertThat(files()).hasSize(6);
    Bytes bytes = Bytes.of(folder.resolve("a/b").resolve(input));
    NIM.validate(bytes);
    assertThat(folder.resolve("a/b").resolve(answer)).content().isEqualTo(NIM.solve(bytes).text());
  }

  @Test
  void casesOfOneFamilyDifferAndSortInOrder() throws IOException {
    gen("--out . --count 100 --family random --size tiny --seed 3");
    List<Path> inputs = files().stream().filter(file -> file.toString().endsWith(".in")).toList();
    assertThat(inputs.get(0)).hasFileName("001-random.in");
    assertThat(inputs.get(99)).hasFileName("100-random.in");
    assertThat(inputs.stream().map(file -> Bytes.of(file).text())).doesNotHaveDuplicates();
  }

  @Test
  void writesNothingIfOneNameIsTakenUnlessForced() throws IOException {
    Path mine = Files.writeString(folder.resolve("03-random.ans"), "mine");
    Invocation refused = gen("--out . --count 3");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("03-random.ans already exists", "--force");
    assertThat(files()).containsExactly(mine);
    assertThat(mine).hasContent("mine");

    assertThat(gen("--out . --count 3 --force").status()).isZero();
    assertThat(mine).content().contains("First");
  }

  @Test
  void forceReplacesALinkAndSparesItsTarget() throws IOException {
    Path target = Files.writeString(folder.resolve("notes"), "mine");
    Files.createSymbolicLink(folder.resolve("01-mixed.in"), target);
    assertThat(gen("--out . --count 1 --force").status()).isZero();
    assertThat(target).hasContent("mine");
  }

  @Test
  void writesThroughALinkToAFolder() throws IOException {
    Files.createSymbolicLink(folder.resolve("link"), Files.createDirectory(folder.resolve("real")));
    assertThat(gen("--out link --count 1").status()).isZero();
    assertThat(folder.resolve("real/01-mixed.ans")).isNotEmptyFile();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--count 2 | add --out",
        "--layout oj | add --out",
        "--out new --count 0 | from 1 to",
        "--out new --layout cms | --layout",
        "--out new --family zero-summ | did you mean zero-sum",
        "--out file | cannot write cases to file",
        "--size huge | --size",
        "--seed x | --seed takes",
        "--case nope | sample-01",
        "--case smallest --size max | drop --family"
      })
  void aWrongCallGetsOneLineAndChangesNothing(String flags, String complaint) throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "mine");
    Invocation run = gen(flags);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).hasLineCount(1).contains(complaint);
    assertThat(folder.toFile().list()).containsExactly("file");
    assertThat(file).hasContent("mine");
  }

  @Test
  void writesMoreThanItsHeapCouldHold() throws Exception {
    Invocation run =
        OwnJvm.run(
            folder,
            List.of(),
            List.of("-Xmx8m"),
            "gen",
            "nimble-game",
            "--family",
            "random",
            "--size",
            "max",
            "--out",
            ".",
            "--count",
            "2");
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(Files.size(folder.resolve("02-random.in"))).isGreaterThan(8 << 20);
  }

  private Invocation gen(String flags) {
    return Invocation.run(folder, ("gen nim-game " + flags).strip().split(" ", -1));
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
