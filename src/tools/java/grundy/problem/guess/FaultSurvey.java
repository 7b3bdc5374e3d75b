package grundy.problem.guess;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Bytes;
import grundy.problem.Family;
import grundy.problem.Size;
import grundy.problem.description.Description;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.tools.ToolProvider;
import org.yaml.snakeyaml.Yaml;

/**
 * Measures what a guess is worth: how many of its inputs the reference takes, and whether one shows
 * the fault. The argument is a folder of problems, each with {@code Brute.java}, a wrong {@code
 * Main.java}, {@code samples}, and a {@code grundy.yaml} whose description, which the guess never
 * sees, says which inputs are valid. Missing samples are first made with {@code Gen.java}: those of
 * the first two seeds whose input has 20 to 120 characters, and which the wrong program passes.
 */
public final class FaultSurvey {
  private static final int INPUTS_OF_A_SIZE = 100;
  private static final PrintStream REPORT = System.out;

  private final Path problem;
  private final Path classes;

  private FaultSurvey(Path problem) throws IOException {
    this.problem = problem;
    this.classes = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "faults");
    for (String name : List.of("Gen", "Brute", "Main")) {
      Path out = Files.createDirectory(classes.resolve(name));
      String source = problem.resolve(name + ".java").toString();
      ToolProvider.getSystemJavaCompiler()
          .run(null, null, null, "-proc:none", "-cp", "" + out, "-d", "" + out, source);
    }
  }

  public static void main(String[] args) throws Exception {
    for (Path problem : ShapeSurvey.list(Path.of(args[0]))) {
      new FaultSurvey(problem).survey();
    }
  }

  private void survey() throws Exception {
    Path samples = problem.resolve("samples");
    if (!Files.exists(samples)) {
      makeSamples(Files.createDirectory(samples));
    }
    if (InputGuess.from(ShapeSurvey.inputs(samples), "") instanceof InputGuess.Fits fits) {
      measure(fits.description());
    } else {
      REPORT.println(problem.getFileName() + ": no shape fits");
    }
  }

  private void measure(Description guess) throws Exception {
    List<Family> families = guess.families();
    int taken = 0;
    int failed = 0;
    int valid = 0;
    int validFailed = 0;
    Description truth = trueDescription();
    for (Size size : Size.values()) {
      for (int i = 0; i < INPUTS_OF_A_SIZE; i++) {
        String family = families.get(i % families.size()).name();
        String input = guess.generate(family, size, 1, i / families.size()).text();
        Optional<String> answer = run("Brute", input);
        taken += answer.isPresent() ? 1 : 0;
        boolean fails = answer.isPresent() && !answer.equals(run("Main", input));
        boolean isValid = truth.check(Bytes.of(input)).isEmpty();
        valid += isValid ? 1 : 0;
        failed += fails ? 1 : 0;
        validFailed += fails && isValid ? 1 : 0;
      }
    }
    REPORT.printf(
        "%s: of %d inputs, %d taken, %d valid, %d failing, %d failing and valid%n%s",
        problem.getFileName(),
        INPUTS_OF_A_SIZE * Size.values().length,
        taken,
        valid,
        failed,
        validFailed,
        guess.text().indent(4));
  }

  private Description trueDescription() throws IOException {
    Map<String, String> yaml = new Yaml().load(Files.readString(problem.resolve("grundy.yaml")));
    return Description.parse(yaml.get("input"));
  }

  private void makeSamples(Path folder) throws Exception {
    for (int seed = 1, made = 0; made < 2; seed++) {
      String input = run("Gen", "", Integer.toString(seed)).orElseThrow() + "\n";
      if (input.length() >= 20 && input.length() <= 120) {
        Optional<String> answer = run("Brute", input);
        if (answer.isPresent() && answer.equals(run("Main", input))) {
          Files.writeString(folder.resolve("sample" + ++made + ".in"), input);
          Files.writeString(folder.resolve("sample" + made + ".ans"), answer.get() + "\n");
        }
      }
    }
  }

  /** What the program prints, or nothing if it throws. A new loader gives it fresh statics. */
  private Optional<String> run(String name, String input, String... args) throws Exception {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
    System.setOut(new PrintStream(output, true, UTF_8));
    URL[] path = {classes.resolve(name).toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, null)) {
      Set<Thread> before = Thread.getAllStackTraces().keySet();
      loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object) args);
      for (Thread thread : Thread.getAllStackTraces().keySet()) {
        if (!before.contains(thread) && !thread.isDaemon()) {
          thread.join(); // A program may do its work in a thread with a deep stack.
        }
      }
      return Optional.of(output.toString(UTF_8).strip().replaceAll(" +\n", "\n"));
    } catch (InvocationTargetException thrown) {
      return Optional.empty();
    }
  }
}
