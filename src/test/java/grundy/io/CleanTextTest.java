package grundy.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CleanTextTest {
  @TempDir Path folder;

  @Test
  void everyWayOfSavingGivesTheSameBytes() throws IOException {
    String clean = "1 é\n\n 2 \n".repeat(3_000);
    for (String ending : List.of("\n", "\r\n", "\r")) {
      for (String text : List.of(clean, clean.substring(0, clean.length() - 1))) {
        String saved = text.replace("\n", ending);
        assertThat(cleaned(saved.getBytes(UTF_8)).text()).isEqualTo(clean);
        for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
          assertThat(cleaned(("\uFEFF" + saved).getBytes(charset)).text()).isEqualTo(clean);
        }
      }
    }
  }

  @Test
  void aLineEndSplitBetweenReadsIsStillOne() throws IOException {
    ByteArrayOutputStream read = new ByteArrayOutputStream();
    try (InputStream in = cleaned("a\r\n\r\nb".getBytes(UTF_8)).open()) {
      for (int next; (next = in.read()) >= 0; ) {
        read.write(next);
      }
    }
    assertThat(read.toString(UTF_8)).isEqualTo("a\n\nb\n");
  }

  @Test
  void emptyAndBinaryFilesStayAsTheyAre() throws IOException {
    assertThat(cleaned(new byte[0]).text()).isEmpty();
    assertThat(cleaned("\uFEFF".getBytes(UTF_8)).text()).isEmpty();
    assertThat(cleaned(new byte[] {1, 0, '\r', '\n', 2}).text()).isEqualTo("\1\0\r\n\2");
    assertThat(cleaned("12\n".getBytes(UTF_16LE)).doubt())
        .contains("case holds zero bytes and was read as binary data");
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1252, café – “déjà vu”",
    "GB18030, 如果所有石子数的异或和不为零，那么先手必胜",
    "windows-31j, 先手が勝つかどうかを表示する"
  })
  void aCodePageIsDetectedHoweverLateItShowsAndIsNamed(String name, String line)
      throws IOException {
    String text = "12345 678\n".repeat(20_000) + line + "\n";
    CleanText clean = cleaned(text.getBytes(Charset.forName(name)));
    assertThat(clean.text()).endsWith(line + "\n").hasSameSizeAs(text);
    assertThat(clean.doubt()).contains("case is not UTF-8 and was read as " + name);
  }

  @ParameterizedTest
  @CsvSource({
    "GBK, GBK",
    "GBK, UTF-8",
    "GBK, UTF-16",
    "Shift JIS, MS932",
    "UTF-16, UTF-16LE",
    "UTF-16, UTF-8"
  })
  void aStatedEncodingLeavesNoDoubt(String stated, String saved) throws IOException {
    Path file = Files.write(folder.resolve("case"), "先手\r\n".getBytes(Charset.forName(saved)));
    CleanText clean = new CleanText(file, Encoding.named(stated));
    assertThat(clean.text()).isEqualTo("先手\n");
    assertThat(clean.doubt()).isEmpty();
  }

  @Test
  void anUnknownEncodingIsRefused() {
    for (String name : List.of("ANSI", "", "a/b")) {
      assertThatThrownBy(() -> Encoding.named(name))
          .isInstanceOf(UnusableInputException.class)
          .hasMessageContaining("names no encoding");
    }
  }

  @Test
  void theEndCanBeKept() throws IOException {
    assertThat(cleaned("1\r\n2".getBytes(UTF_8)).keepingEnd().text()).isEqualTo("1\n2");
    assertThat(cleaned("1\r\n".getBytes(UTF_8)).keepingEnd().text()).isEqualTo("1\n");
  }

  private CleanText cleaned(byte[] bytes) throws IOException {
    return new CleanText(Files.write(folder.resolve("case"), bytes), Encoding.DETECT);
  }
}
