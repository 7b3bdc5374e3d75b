package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.Shell;
import grundy.testing.Launch;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the commands of the README and of each page of the manual, in order, in a user's folder. */
@Slow
class ManualIT {
  /** A fenced block of commands, or a command with arguments in running text. */
  private static final Pattern CODE =
      Pattern.compile("(?ms)^```(\\w*)\\n(.*?)^```|`((?:\\./)?grundy [^`\\n ]+ [^`\\n]+)`");

  /**
   * Commands with placeholders, and those that build Grundy, change the machine or listen beyond
   * loopback.
   */
  private static final Pattern NOT_RUN =
      Pattern.compile(".*( [A-Z]+\\b(?![.a-z])|…).*|(mvn|sudo|tools/|\\.ci/).*|.*0\\.0\\.0\\.0.*");

  private static final Pattern KEEPS_RUNNING =
      Pattern.compile(".*(grundy serve|grundy listen|--watch).*");
  private static final Pattern VARIES = Pattern.compile(".*(…|\\d m?s\\b|MiB).*");

  /** {@code shown} holds the lines of its output that the page gives. */
  private record Example(String command, List<String> shown) {}

  @TempDir Path folder;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(Stream.of(Path.of("README.md")), docs.sorted())
          .filter(page -> page.toString().endsWith(".md"))
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyCommandRunsAndPrintsWhatThePageShows(Path page) throws Exception {
    Needs.program("bash");
    Needs.program("curl");
    Needs.program("bwrap");
    List<Example> examples = examplesIn(Files.readString(page));
    StringBuilder script =
        new StringBuilder(Files.readString(Path.of("src/test/resources/manual-files.sh")));
    for (int number = 0; number < examples.size(); number++) {
      script.append(step(examples.get(number).command(), folder.resolve("step" + number)));
    }

    Invocation run =
        Launch.of(folder, "bash", "-c", script, "manual", Path.of("").toAbsolutePath()).run();

    assertThat(run.status()).as(run.err()).isZero();
    for (int number = 0; number < examples.size(); number++) {
      Example example = examples.get(number);
      String output = Files.readString(folder.resolve("step" + number));
      assertThat(output).as(example.command()).containsPattern("status [01]\\n$");
      assertThat(output.lines().map(String::strip))
          .as(example.command())
          .containsAll(example.shown());
    }
  }

  private static List<Example> examplesIn(String markdown) {
    List<Example> examples = new ArrayList<>();
    for (MatchResult code : CODE.matcher(markdown).results().toList()) {
      if (code.group(3) != null) {
        examples.add(new Example(code.group(3).replace("\\|", "|"), List.of()));
      } else if (code.group(2).startsWith("$ ")) {
        for (String session : code.group(2).substring(2).split("\n\\$ ", -1)) {
          List<String> lines = session.lines().map(String::strip).toList();
          examples.add(
              new Example(
                  lines.get(0),
                  lines.stream().skip(1).filter(VARIES.asMatchPredicate().negate()).toList()));
        }
      } else if (code.group(1).equals("sh")) {
        code.group(2)
            .replace("\\\n", "")
            .lines()
            .forEach(line -> examples.add(new Example(line.replaceFirst(" +#.*", ""), List.of())));
      }
    }
    examples.removeIf(
        example -> example.command().isBlank() || NOT_RUN.matcher(example.command()).matches());
    return examples;
  }

  /** A command that keeps running is ended once it has printed something, unless it ends in "&". */
  private static String step(String command, Path output) {
    String file = Shell.quote(output.toString());
    if (!KEEPS_RUNNING.matcher(command).matches()) {
      return "{ %s\n} >%s 2>&1; echo \"status $?\" >>%2$s\n".formatted(command, file);
    }
    return "keep_running %s %s %s\n"
        .formatted(file, command.endsWith("&") ? "stay" : "end", command.replaceFirst("&$", ""));
  }
}
