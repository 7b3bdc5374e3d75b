package grundy.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.io.UnusableInputException;
import grundy.problem.CaseData;
import grundy.problem.Limits;
import grundy.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FolderOfCasesTest {
  @TempDir Path home;
  private Sample sample;

  @BeforeEach
  void open() throws IOException {
    sample = new Sample(home);
  }

  @AfterEach
  void close() {
    sample.close();
  }

  @ParameterizedTest
  @CsvSource({
    "a.in, a.ans, a",
    "test/a.in, test/a.out, a",
    "input/input00.txt, output/output00.txt, input00",
    "input000.txt, output000.txt, input000",
    "input/input7.txt, output/output007.txt, input7",
    "Input/INPUT01.TXT, Output/OUTPUT01.TXT, INPUT01",
    "input.txt, output.txt, input"
  })
  void eachLayoutIsRecognisedAsItIsAndZipped(String input, String answer, String name)
      throws Exception {
    sample.files(input, answer, "notes.txt", "b.in~", "#b.in#", ".b.in", "__MACOSX/b.in", "z.out");
    for (Path path : new Path[] {sample.folder, sample.zip("p.zip"), sample.zip("p.kpp")}) {
      OwnProblem problem = sample.read(path);
      assertThat(problem.judged().id()).isEqualTo("own-p");
      assertThat(problem.judged().limits()).isEqualTo(Limits.DEFAULT);
      assertThat(Sample.names(problem)).containsExactly(name);
      CaseData data = problem.cases().get(0).data().get();
      assertThat(data.input().text()).isEqualTo(input + "\n");
      assertThat(data.answer().text()).isEqualTo(answer + "\n");
    }
    assertThat(sample.notes).isEmpty();
  }

  @Test
  void samplesComeFirstAndNumbersInTheirOrder() throws Exception {
    for (String name : new String[] {"10", "2", "big/1", "sample-1"}) {
      sample.testCase(name, "", "");
    }
    OwnProblem problem = sample.read();
    assertThat(Sample.names(problem)).containsExactly("sample-1", "2", "10", "big/1");
    assertThat(problem.cases()).filteredOn(TestCase::isSample).hasSize(1);
  }

  @Test
  void aBareFolderMindsLinesAndLetterCase() throws Exception {
    OwnProblem problem = sample.testCase("a", "", "\uFEFFYes\r\n1").read();
    assertThat(Sample.check(problem, "a", "Yes\n1\n")).isEmpty();
    assertThat(Sample.check(problem, "a", "yes\n1\n")).isPresent();
    assertThat(Sample.check(problem, "a", "Yes 1\n")).isPresent();
  }

  @Test
  void anInputNeverBorrowsAnothersAnswer() throws Exception {
    sample.files("1.in", "1.ans", "01.in");
    assertRefused("p: the input 01.in has no answer; add 01.ans or 01.out");
  }

  @Test
  void anAnswerWithoutAnInputIsMentioned() throws Exception {
    sample.files("1.in", "1.ans", "2.ans").read();
    assertThat(sample.notes).containsExactly("p: the answer 2.ans has no input, and is left out");
  }

  @Test
  void aFolderWithoutCasesIsRefused() throws Exception {
    sample.files("Solution.java", "input.txt");
    assertRefused("p: it holds no cases");
  }

  @Test
  void aFolderOfPackagesIsNotTakenForCases() throws Exception {
    sample.files("a/problem.yaml", "a/data/secret/1.in", "a/data/secret/1.ans", "b/problem.yaml");
    assertRefused("it holds a problem package, a; name that folder");
  }

  @Test
  void aLinkIsFollowedOnlyInside() throws Exception {
    sample.files("1.in", "1.ans", "2.in");
    Path link = Files.createSymbolicLink(sample.folder.resolve("2.ans"), Path.of("1.ans"));
    assertThat(sample.read().cases().get(1).data().get().answer().text()).isEqualTo("1.ans\n");

    Files.delete(link);
    Files.createSymbolicLink(link, Path.of("../elsewhere"));
    assertRefused("2.ans is a link that leads nowhere");
    Files.writeString(home.resolve("elsewhere"), "1\n");
    assertRefused("2.ans is a link that leads outside");
  }

  @Test
  void aLinkToAFolderAboveIsRefused() throws Exception {
    sample.files("1.in", "1.ans");
    Files.createSymbolicLink(sample.folder.resolve("again"), Path.of("."));
    assertRefused("again is a link to a folder that holds it");
  }

  private void assertRefused(String words) {
    assertThatThrownBy(sample::read)
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining(words);
  }
}
