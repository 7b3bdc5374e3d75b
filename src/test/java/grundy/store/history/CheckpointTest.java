package grundy.store.history;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.problem.Verdict;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A copy of history.db, without SQLite's other files, holds everything. */
class CheckpointTest {
  @TempDir Path home;
  @TempDir Path elsewhere;

  @Test
  void afterClosingThoughAnotherProgramHasItOpen() throws IOException {
    try (History other = History.open(home)) {
      try (History history = History.open(home)) {
        history.record(Gradings.NIM.judged(), Gradings.of(Verdict.AC));
      }
      assertThat(countInCopy()).isEqualTo(other.count(null)).isOne();
    }
  }

  @Test
  @Slow
  void soonAfterEachWrite() throws Exception {
    try (History history = History.open(home)) {
      for (int each = 0; each < 2; each++) {
        history.record(Gradings.NIM.judged(), Gradings.of(Verdict.AC));
        Processes.await("the file has it", () -> countInCopy() == history.count(null));
      }
    }
  }

  private long countInCopy() throws IOException {
    Files.copy(home.resolve("history.db"), elsewhere.resolve("history.db"), REPLACE_EXISTING);
    try (History copy = History.open(elsewhere)) {
      return copy.count(null);
    } catch (HistoryException copiedDuringACheckpoint) {
      return -1;
    }
  }
}
