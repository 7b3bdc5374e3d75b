package grundy.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each command exits as it did in each release, and prints every JSON field that it did. */
class ReleasedCommandsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "problems",
        "show",
        "show-hint",
        "show-editorial",
        "show-primer",
        "new",
        "gen",
        "gen-case",
        "gen-list",
        "gen-out",
        "explain",
        "explore",
        "explore-subtract",
        "error",
        "grade-wrong"
      })
  void aCommandKeepsItsStatusAndFields(String name) throws IOException {
    Fixtures.SECOND.copyTo(folder);
    JsonNode second = Fixtures.SECOND.pinned(name);
    JsonNode first = Fixtures.FIRST.pinned(name);
    assertThat(first.get("command")).isEqualTo(second.get("command"));
    assertThat(first.get("status")).isEqualTo(second.get("status"));

    JsonNode today = Fixtures.repeat(folder, second);

    Fixtures.assertSameFields(first.get("output"), today);
    Fixtures.assertSameFields(second.get("output"), today);
  }

  @Slow
  @ParameterizedTest
  @ValueSource(
      strings = {
        "grade-accepted",
        "grade-crash",
        "grade-broken",
        "grade-input",
        "grade-own",
        "grade-own-wrong",
        "stress-found",
        "stress-none",
        "verify",
        "verify-own",
        "doctor"
      })
  void aSlowCommandKeepsItsStatusAndFields(String name) throws IOException {
    aCommandKeepsItsStatusAndFields(name);
  }
}
