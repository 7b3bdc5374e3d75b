package grundy.authoring.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import grundy.problem.Family;
import grundy.problem.Size;
import grundy.problem.description.Description;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PythonValidatorTest {
  @TempDir Path home;

  static List<CatalogProblem> problems() {
    return Catalog.all();
  }

  @ParameterizedTest
  @MethodSource("problems")
  void everyProblemHasAnInputValidator(CatalogProblem problem) {
    assertThat(Exportable.inputValidator(problem))
        .containsOnlyOnce("def read_input(")
        .doesNotContain("{{", "≤");
  }

  @Slow
  @ParameterizedTest
  @MethodSource("problems")
  void theInputValidatorAgreesWithTheStrictReader(CatalogProblem problem) throws Exception {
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

    assertThat(statuses(Exportable.inputValidator(problem), inputs))
        .containsExactlyElementsOf(inputs.stream().map(input -> status(problem, input)).toList());
  }

  /** Only values are damaged, since the description's own validator takes any spacing. */
  @Slow
  @ParameterizedTest
  @MethodSource("grundy.problem.description.Examples#all")
  void anyDescriptionIsTranslated(String text) throws Exception {
    Description description = Description.parse(text.replace(';', '\n'));
    Random random = new Random(1);
    List<String> inputs = new ArrayList<>();
    for (Family family : description.families()) {
      String valid = description.generate(family.name(), Size.TINY, 1, inputs.size()).text();
      inputs.add(valid);
      List<MatchResult> tokens = Pattern.compile("\\S+").matcher(valid).results().toList();
      for (int i = 0; i < 4 && !tokens.isEmpty(); i++) {
        MatchResult token = tokens.get(random.nextInt(tokens.size()));
        String other =
            List.of("0", "-1", "1001", "a", tokens.get(random.nextInt(tokens.size())).group())
                .get(Math.min(4, random.nextInt(8)));
        inputs.add(valid.substring(0, token.start()) + other + valid.substring(token.end()));
      }
    }

    assertThat(statuses(PythonValidator.of(description, Map.of()), inputs))
        .containsExactlyElementsOf(
            inputs.stream()
                .map(input -> description.check(Bytes.of(input)).isEmpty() ? "42" : "43")
                .toList());
  }

  @Slow
  @ParameterizedTest
  @CsvSource({"small, 43", "large, 42"})
  void aGroupHasItsOwnBounds(String group, String status) throws Exception {
    String script = Exportable.inputValidator(Catalog.named("nim-game"));
    assertThat(statuses(script, List.of("1\n1\n31\n", "1\n1\n32\n"), group))
        .containsExactly("42", status);
  }

  /** One interpreter runs the script on all the inputs. */
  private List<String> statuses(String source, List<String> inputs, String... group)
      throws Exception {
    String python = Needs.program("python3").toString();
    Path script = Files.writeString(home.resolve("v.py"), source);

    String driver =
        """
        import io, sys
        script, group, *inputs = sys.argv[1:]
        code = compile(open(script, encoding="utf-8").read(), script, "exec")
        for text in inputs:
            sys.argv, sys.stdin = [script, *group.split()], io.TextIOWrapper(io.BytesIO(text.encode()))
            try:
                exec(code, {})
            except SystemExit as status:
                print(status.code)
        """;
    List<String> command =
        new ArrayList<>(List.of(python, "-c", driver, script.toString(), String.join("", group)));
    command.addAll(inputs);

    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();

    return new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();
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
