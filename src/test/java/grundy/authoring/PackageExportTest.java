package grundy.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PackageExportTest {
  @TempDir Path home;

  static List<CatalogProblem> problems() {
    return Catalog.all();
  }

  @ParameterizedTest
  @MethodSource("problems")
  void everyProblemHasAnInputValidator(CatalogProblem problem) {
    assertThat(new PackageExport(problem, 1, true).inputValidator())
        .containsOnlyOnce("def game(")
        .doesNotContain("{{", "≤");
  }

  @Slow
  @ParameterizedTest
  @MethodSource("problems")
  void theInputValidatorAgreesWithTheStrictReader(CatalogProblem problem) throws Exception {
    String python = Needs.program("python3").toString();
    Path script =
        Files.writeString(
            home.resolve("v.py"), new PackageExport(problem, 1, true).inputValidator());
    String sample = problem.storedCases().get(0).input().text();
    List<String> inputs =
        new ArrayList<>(
            List.of(
                sample, sample.strip(), sample + "\n", sample.replace("\n", "\r\n"), "0" + sample));
    for (MatchResult number :
        Pattern.compile("\\d+").matcher(sample).results().limit(12).toList()) {
      for (String other : List.of("0", "1", "2", "16", "101", "1000001", "1 1", "")) {
        inputs.add(sample.substring(0, number.start()) + other + sample.substring(number.end()));
      }
    }
    // One interpreter runs the script on all of them.
    String driver =
        """
        import io, runpy, sys
        script, *inputs = sys.argv[1:]
        for text in inputs:
            sys.argv, sys.stdin = [script], io.TextIOWrapper(io.BytesIO(text.encode()))
            try:
                runpy.run_path(script)
            except SystemExit as status:
                print(status.code)
        """;
    List<String> command = new ArrayList<>(List.of(python, "-c", driver, script.toString()));
    command.addAll(inputs);

    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();

    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8).lines())
        .containsExactlyElementsOf(inputs.stream().map(input -> status(problem, input)).toList());
  }

  private static String status(CatalogProblem problem, String input) {
    try {
      problem.games().validate(Bytes.of(input));
      return "42";
    } catch (UnusableInputException e) {
      return "43";
    }
  }
}
