package grundy.games.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.io.Bytes;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.MethodForm.Part;
import grundy.problem.Size;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class StarterTest {
  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void compilesAndPrintsALineForEachGame(CatalogProblem problem) throws Exception {
    Games games = problem.games();
    Bytes sample = Lesson.of(problem).sample().input();
    compile("Solution", Starter.of(problem).source());

    assertThat(run(sample.text()))
        .hasSameSizeAs(games.read(sample))
        .containsOnly(games.outcomes().isEmpty() ? "0" : games.outcomes().get(0));
  }

  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void handsTheMethodEveryNumberOfEveryGame(CatalogProblem problem) throws Exception {
    Games games = problem.games();
    List<Part> parts = problem.judged().method().orElseThrow().parts();
    String arguments =
        parts.stream().filter(Part::passed).map(Part::name).collect(Collectors.joining(", "));
    String echo = "System.out.println(Arrays.deepToString(new Object[] {" + arguments + "}));";
    compile("Solution", Starter.of(problem).source().replace("// Your idea goes here.", echo));
    Bytes large = games.generate(games.families().get(0).name(), Size.LARGE, 1, 0);
    List<Game> given =
        Stream.concat(
                games.read(Lesson.of(problem).sample().input()).stream(),
                games.read(large).stream().limit(2))
            .toList();

    List<String> echoed = run(games.write(given).text());

    for (int i = 0; i < given.size(); i++) {
      List<String> numbers = numbers(given.get(i).text());
      // The lengths that the method does not take come before the arrays.
      List<String> passed =
          IntStream.range(0, numbers.size())
              .filter(at -> at >= parts.size() || parts.get(at).passed())
              .mapToObj(numbers::get)
              .toList();
      assertThat(numbers(echoed.get(i))).isEqualTo(passed);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Mine, Mine",
    "input, input",
    "java, java",
    "my-try, NimGame",
    "2nd, NimGame",
    "class, NimGame",
    "record, NimGame",
    "_, NimGame"
  })
  void compilesUnderAnAwkwardFileName(String fileName, String className) throws IOException {
    Starter starter = Starter.named(Catalog.named("nim-game"), fileName);
    compile(fileName, starter.source());

    assertThat(starter.className()).isEqualTo(className);
    assertThat(folder.resolve(className + ".class")).exists();
  }

  /** In ASCII, so that the starter compiles whatever the learner's default encoding. */
  private void compile(String fileName, String source) throws IOException {
    Path file = Files.writeString(folder.resolve(fileName + ".java"), source);
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    String[] arguments = {
      "-proc:none", "-encoding", "US-ASCII", "-cp", folder.toString(), file.toString()
    };
    int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
    assertThat(messages.toString(UTF_8)).isEmpty();
    assertThat(status).isZero();
  }

  private List<String> run(String input) throws IOException, ReflectiveOperationException {
    InputStream realIn = System.in;
    PrintStream realOut = System.out;
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
      System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
      System.setOut(new PrintStream(output, true, UTF_8));
      loader
          .loadClass("Solution")
          .getMethod("main", String[].class)
          .invoke(null, (Object) new String[0]);
    } finally {
      System.setIn(realIn);
      System.setOut(realOut);
    }
    return output.toString(UTF_8).lines().toList();
  }

  private static List<String> numbers(String text) {
    return List.of(text.replaceAll("\\D+", " ").strip().split(" "));
  }
}
