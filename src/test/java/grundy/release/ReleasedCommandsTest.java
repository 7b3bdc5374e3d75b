package grundy.release;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each command exits as it did in the first release, and prints every JSON field that it did. */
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
    Fixtures.copyTo(folder);
    JsonNode pinned = Fixtures.pinned(name);
    Fixtures.assertSameFields(pinned.get("output"), Fixtures.repeat(folder, pinned));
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
