package grundy.store.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftsTest {
  private History history;
  private Drafts drafts;

  @BeforeEach
  void open(@TempDir Path home) {
    history = History.open(home);
    drafts = history.drafts();
  }

  @AfterEach
  void close() {
    history.close();
  }

  @Test
  void typingOnFromWhatWasReadKeepsNothingAside() {
    save("a", "one:1", "", false);
    save("ab", "one:2", "", false);
    assertThat(save("abc", "two:1", "one:2", false)).isEmpty();
    assertTexts("abc");
  }

  @Test
  void aTextThatTheWriterNeverSawIsKept() {
    save("first tab", "one:1", "", false);
    assertThat(save("second tab", "two:1", "", false)).contains(Drafts.Conflict.DISPLACED);
    assertTexts("second tab", "first tab");
  }

  @Test
  void whatWaitedInABrowserYieldsToANewerDraftAndIsKept() {
    save("left over", "one:1", "", true);
    assertTexts("left over");
    save("newer", "two:1", "one:1", false);
    assertThat(save("left over, and more", "one:2", "", true)).contains(Drafts.Conflict.YIELDED);
    assertTexts("newer", "left over, and more");
  }

  @Test
  void aSaveThatWasOvertakenChangesNothing() {
    save("ab", "one:2", "", false);
    save("a", "one:1", "", true);
    assertTexts("ab");
  }

  @Test
  void earlierDraftsAreBoundedAndEachIsThereOnce() {
    for (int each = 0; each < 2 * Drafts.MAX_EARLIER + 10; each++) {
      drafts.save(
          "nim-game", "source", new Drafts.Change("text " + each / 2, "", "", "Reset", false));
    }
    assertThat(drafts.earlier("nim-game"))
        .extracting(Drafts.Draft::text)
        .hasSize(Drafts.MAX_EARLIER)
        .doesNotHaveDuplicates()
        .startsWith("text " + (Drafts.MAX_EARLIER + 4));
    assertThat(history.of(new Account("week2", 1)).drafts().earlier("nim-game")).isEmpty();
  }

  private Optional<Drafts.Conflict> save(
      String text, String revision, String base, boolean leftOver) {
    return drafts.save(
        "nim-game", "source", new Drafts.Change(text, revision, base, null, leftOver));
  }

  private void assertTexts(String current, String... earlier) {
    assertThat(drafts.current("nim-game", "source").orElseThrow().text()).isEqualTo(current);
    assertThat(drafts.earlier("nim-game")).extracting(Drafts.Draft::text).containsExactly(earlier);
  }
}
