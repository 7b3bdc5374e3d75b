package grundy.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubmissionReaderTest {
  private static final String CODE = "class A {}\n";

  @ParameterizedTest
  @CsvSource({
    "UTF-8, Misère 石",
    "UTF-16, Misère 石",
    "UTF-16LE, Misère 石",
    "UTF-16BE, Misère 石",
    "X-UTF-32LE-BOM, Misère 石",
    "Shift_JIS, 先手が勝つかどうかを表示する",
    "GBK, 如果所有石子数的异或和不为零，那么先手必胜",
    "windows-1252, Misère – déjà vu"
  })
  void textComesOutAsItWasTyped(String encoding, String comment) {
    byte[] bytes = ("// " + comment + "\r\nclass A {\r}\n").getBytes(Charset.forName(encoding));

    assertThat(SubmissionReader.of(Map.of("A", bytes), Encoding.DETECT).files())
        .containsExactly(new SourceFile("A", "// " + comment + "\nclass A {\n}\n"));
  }

  @Test
  void aStatedEncodingServesOnlyTheFilesThatDoNotSayTheirOwn() {
    String text = "// 先手\nclass A {}\n";
    Map<String, byte[]> files =
        Map.of(
            "A", text.getBytes(Charset.forName("GBK")),
            "B", text.getBytes(UTF_8),
            "C", text.getBytes(Charset.forName("UTF-16")));
    Submission stated = SubmissionReader.of(files, Encoding.named("gbk"));
    assertThat(stated.files()).map(SourceFile::text).containsExactly(text, text, text);
    assertThat(stated.encodingDoubt()).isNull();
    assertThat(SubmissionReader.of(files, Encoding.DETECT).encodingDoubt())
        .matches("A is not UTF-8 and was read as [^ ]+");
  }

  @Test
  void aDashIsStandardInputWhichHasNoNeighbours(@TempDir Path folder) {
    Submission submission = read(folder, "-");

    assertThat(submission.files()).containsExactly(new SourceFile("Solution.java", CODE));
    assertThat(submission.neighbourhood()).isNull();
  }

  @Test
  void aFolderGivesItsSourcesOnceAndNoJunk(@TempDir Path folder) throws IOException {
    for (String name : List.of("a/A.java", "B.JAVA", "README.md", ".git/C.java", "a/._A.java")) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), CODE);
    }
    Files.writeString(folder.resolve("Blank.java"), "\r\n");

    Submission submission = read(folder, ".", "a/A.java");

    assertThat(submission.files()).map(SourceFile::name).containsExactly("B.JAVA", "a/A.java");
    assertThat(submission.adaptations())
        .containsExactly("Blank.java holds no class, and was left out.");
  }

  @ParameterizedTest
  @CsvSource({
    "Nim, did you mean Nim.java?",
    "Empty.java, is empty",
    "Nim.class, is a compiled class",
    "Huge.java, is over 1 MiB",
    "nothing, holds no .java file"
  })
  void whatIsNoSourceIsRefusedWithItsCause(String typed, String cause, @TempDir Path folder)
      throws IOException {
    Files.writeString(folder.resolve("Nim.java"), CODE);
    Files.writeString(folder.resolve("Empty.java"), " \n");
    Files.write(folder.resolve("Nim.class"), new byte[] {-54, -2, -70, -66, 0, 0, 0, 61});
    Files.writeString(folder.resolve("Huge.java"), "/".repeat(SubmissionReader.MAX_FILE_BYTES + 1));
    Files.createDirectory(folder.resolve("nothing"));

    assertThatThrownBy(() -> read(folder, typed))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining(cause);
  }

  private static Submission read(Path folder, String... typed) {
    return SubmissionReader.read(
        folder, List.of(typed), new ByteArrayInputStream(CODE.getBytes(UTF_8)), Encoding.DETECT);
  }
}
