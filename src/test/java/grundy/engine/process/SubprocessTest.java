package grundy.engine.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubprocessTest {
  @TempDir Path folder;

  @Test
  void passesArgumentsEnvironmentAndFolderUnchanged() throws IOException, InterruptedException {
    String script = "printf '%s|' \"$@\" \"$GIVEN\" \"$HOME\" \"$(pwd -P)\" >&2";
    List<String> words = List.of("/bin/sh", "-c", script, "sh", " a b ", "", "\"it's\"", "${x}");
    Subprocess shell = Subprocess.start(CommandSpec.of(words, Map.of("GIVEN", "x=y"), folder));
    assertThat(shell.awaitExit(30_000)).isTrue();
    assertThat(shell.standardError())
        .isEqualTo(" a b ||\"it's\"|${x}|x=y||" + folder.toRealPath() + "|");
  }

  @Test
  void drainsAFloodAndKeepsTheStartOfStandardError() throws InterruptedException {
    String script = "printf '%0300000d' 1; printf '%0300000d' 2 >&2";
    Subprocess shell = Subprocess.start(CommandSpec.of(List.of("/bin/sh", "-c", script)));
    assertThat(shell.awaitExit(30_000)).isTrue();
    assertThat(shell.standardError()).isEqualTo("0".repeat(64 << 10));
  }

  @Test
  void namesAProgramThatCannotStart() {
    CommandSpec missing = CommandSpec.of(List.of(folder.resolve("missing").toString()));
    assertThatThrownBy(() -> Subprocess.start(missing))
        .hasMessageContainingAll("cannot start a process", "missing");
  }
}
