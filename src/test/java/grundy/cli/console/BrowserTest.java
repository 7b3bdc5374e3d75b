package grundy.cli.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrowserTest {
  @TempDir Path folder;

  @Test
  void handsTheOpenerOneAddress() throws IOException {
    install("open", "printf '%s|' \"$@\" > \"$0.got\"");
    Path report = folder.resolve("a b; $(c).html");
    assertThat(browser("Mac OS X").open(report)).isEmpty();
    assertThat(folder.resolve("open.got")).hasContent(report.toUri() + "|");
  }

  @Test
  void saysWhyItCannotOpen() throws IOException {
    Path report = folder.resolve("report.html");
    assertThat(browser("Linux").open(report).orElseThrow())
        .contains("xdg-open is missing", "report.html yourself");
    install("xdg-open", "exit 3");
    assertThat(browser("Linux").open(report).orElseThrow()).contains("ended with status 3");
  }

  private Browser browser(String system) {
    return new Browser(Map.of("PATH", folder.toString()), system);
  }

  private void install(String name, String script) throws IOException {
    Path program = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + script + "\n");
    assertThat(program.toFile().setExecutable(true)).isTrue();
  }
}
