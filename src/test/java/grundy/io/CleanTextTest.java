package grundy.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
  }

  private CleanText cleaned(byte[] bytes) throws IOException {
    return new CleanText(Files.write(folder.resolve("case"), bytes));
  }
}
