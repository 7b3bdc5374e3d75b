package grundy.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.Bytes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CaseSpoolTest {
  @TempDir Path folder;

  @Test
  void casesPastTheBoundOnMemoryComeBackWhole() throws IOException {
    List<String> texts = List.of("a", "é".repeat(70_000), "", "b".repeat(30), "c");
    try (CaseSpool spool = new CaseSpool(folder.resolve("cases"), 100)) {
      List<Bytes> kept = new ArrayList<>();
      for (String text : texts) {
        kept.add(spool.keep(Bytes.of(text)));
      }
      Thread.currentThread().interrupt();
      List<String> read = kept.stream().map(Bytes::text).toList();
      assertThat(Thread.interrupted()).isTrue();
      assertThat(read).isEqualTo(texts);
    }
    assertThat(folder).isEmptyDirectory();
  }
}
