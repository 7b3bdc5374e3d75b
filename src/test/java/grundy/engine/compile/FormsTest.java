package grundy.engine.compile;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeResult;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Grades each row of forms/expected.tsv. A dash for the message takes any; a dash for the
 * adaptation means that there is none.
 */
class FormsTest {
  private static final Problem NIM = Lab.withInput("nim-game", "3\n2\n1 1\n3\n1 2 4\n1\n7\n");
  private static final Machine MACHINE = Lab.machine(SandboxMode.AUTO);
  private static final Map<Path, String> FILES_BEFORE = new HashMap<>();

  @BeforeAll
  static void rememberTheFiles() throws IOException {
    FILES_BEFORE.putAll(files());
  }

  @AfterAll
  static void noFileWasChangedOrAdded() throws IOException {
    MACHINE.close();
    assertThat(files()).isEqualTo(FILES_BEFORE);
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(
      files = "src/test/submissions/forms/expected.tsv",
      delimiter = '\t',
      quoteCharacter = '`',
      numLinesToSkip = 1)
  void aSampleGetsItsVerdictMessageAndAdaptation(
      String file, Verdict verdict, String message, String adaptation) throws InterruptedException {
    GradeResult result = Forms.grade(MACHINE, NIM, Lab.read(Forms.FOLDER.resolve(file)));

    assertThat(result.verdict()).as("%s: %s", file, result.message()).isEqualTo(verdict);
    if (!message.equals("-")) {
      assertThat(result.message()).as(file).contains(message);
    }
    if (adaptation.equals("-")) {
      assertThat(result.adaptations()).as(file).isEmpty();
    } else {
      assertThat(String.join("\n", result.adaptations())).as(file).contains(adaptation);
    }
    assertThat(result.sources()).noneMatch(source -> source.text().contains("GrundyDriver"));
  }

  @Slow
  @ParameterizedTest(name = "{0}")
  @CsvFileSource(
      files = "src/test/submissions/forms/expected.tsv",
      delimiter = '\t',
      quoteCharacter = '`',
      numLinesToSkip = 1)
  void aSampleGetsItsVerdictInFreshJvmsToo(String file, Verdict verdict)
      throws InterruptedException {
    GradeResult fresh =
        Lab.grade(
            MACHINE,
            NIM,
            Forms.FOLDER.resolve(file),
            Lab.options(NIM.limits(), StopAfter.FAILURE, true));
    assertThat(fresh.verdict()).as("%s: %s", file, fresh.message()).isEqualTo(verdict);
  }

  private static Map<Path, String> files() throws IOException {
    Map<Path, String> files = new HashMap<>();
    try (Stream<Path> paths = Files.walk(Forms.FOLDER)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(
            file,
            Files.getLastModifiedTime(file) + HexFormat.of().formatHex(Files.readAllBytes(file)));
      }
    }
    return files;
  }
}
