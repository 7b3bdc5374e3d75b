package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.testing.Launch;
import grundy.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompletionCommandTest {
  @TempDir Path folder;

  @BeforeEach
  void writeScript() throws IOException {
    Files.writeString(folder.resolve("script"), Invocation.run(folder, "completion").out());
  }

  /** What bash offers for the last word. */
  private List<String> offered(String line) throws Exception {
    String script =
        "source ./script; COMP_LINE=$1; read -ra COMP_WORDS <<<\"$1\"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
            + " [[ $1 == *' ' ]] && ((++COMP_CWORD)); _complete_grundy; printf '%s\\n' \"${COMPREPLY[@]}\"";
    return Launch.of(folder, Needs.program("bash"), "-c", script, "bash", line)
        .run()
        .out()
        .lines()
        .map(String::strip)
        .toList();
  }

  @Test
  void itOffersProblemsFlagsAndTheirValues() throws Exception {
    assertThat(offered("grundy grade nim")).containsExactlyInAnyOrder("nim-game", "nimble-game");
    assertThat(offered("grundy stress --tol")).containsExactly("--tolerance");
    assertThat(offered("grundy stress --sandbox r")).containsExactly("required");
    assertThat(offered("grundy gen --layout k")).containsExactly("kattis");
  }

  @Test
  void itOffersEveryCommandOfTheHelp() throws Exception {
    List<String> commands =
        Invocation.run(folder, "--help")
            .out()
            .lines()
            .filter(line -> line.matches("  [a-z]+  .*"))
            .map(line -> line.strip().split(" ", 2)[0])
            .toList();

    assertThat(commands).contains("grade");
    assertThat(offered("grundy ")).containsAll(commands);
  }
}
