package grundy.problem.description;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.Bytes;
import grundy.problem.Family;
import grundy.problem.Size;
import grundy.testing.Lab;
import grundy.testing.Slow;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.Yaml;

/** Finds and shrinks real faults from a description alone. It swaps the standard streams. */
@Slow
@Isolated
class BlindProblemsTest {
  @TempDir Path classes;

  /** The tokens are the fewest on which each solution is known to fail. */
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          count-matches, 2, 8
          count-scc, 8, 16
          empty-square, 4, 10
          equal-pairs, 5, 12
          erase-abc, 1, 3
          most-meetings, 7, 24
          perm-order, 7, 14
          points-on-line, 7, 15
          range-sums, 12, 24
          shortest-route, 11, 22
          totient-sum, 2, 8
          tree-diameter, 7, 14
          """)
  void theFaultIsFoundAndShrunk(String name, int tokens, int mostBytes) throws Exception {
    Path folder = Lab.SUBMISSIONS.resolve("generators/blind").resolve(name);
    Map<String, String> yaml = new Yaml().load(Files.readString(folder.resolve("grundy.yaml")));
    Description description = Description.parse(yaml.get("input"));
    String[] javac = {
      "-proc:none", "-d", classes.toString(), folder + "/Main.java", folder + "/Brute.java"
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();

    Bytes failing = inputs(description).filter(this::fails).findFirst().orElseThrow();
    String shrunk = description.shrink(failing, this::fails).text();

    assertThat(shrunk.split("\\s+")).hasSize(tokens);
    assertThat(shrunk).hasSizeLessThanOrEqualTo(mostBytes);
  }

  /** Rounds of all families, with tiny inputs the commonest, as a stress test draws them. */
  private static Stream<Bytes> inputs(Description description) {
    List<Size> sizes =
        List.of(
            Size.TINY,
            Size.TINY,
            Size.TINY,
            Size.TINY,
            Size.SMALL,
            Size.SMALL,
            Size.LARGE,
            Size.MAX);
    List<Family> families = description.families();
    return IntStream.range(0, 500)
        .mapToObj(
            run -> {
              int round = run / families.size();
              return description.generate(
                  families.get(run % families.size()).name(),
                  sizes.get(round % sizes.size()),
                  1,
                  round);
            });
  }

  private boolean fails(Bytes input) {
    String expected = output("Brute", input);
    assertThat(expected).doesNotContain("Exception");
    return !output("Main", input).equals(expected);
  }

  /** Each run loads the class anew, since a program may keep static state. */
  private String output(String program, Bytes input) {
    InputStream in = System.in;
    PrintStream out = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
      System.setIn(input.open());
      System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
      Method main = loader.loadClass(program).getMethod("main", String[].class);
      runAndJoin(main);
      return printed.toString(StandardCharsets.UTF_8);
    } catch (InvocationTargetException crash) {
      return crash.getCause().toString();
    } catch (IOException | ReflectiveOperationException | InterruptedException e) {
      throw new AssertionError(e);
    } finally {
      System.setIn(in);
      System.setOut(out);
    }
  }

  /** A program may do its work in a thread with a larger stack. */
  private static void runAndJoin(Method main)
      throws ReflectiveOperationException, InterruptedException {
    List<Thread> before = threads();
    main.invoke(null, (Object) new String[0]);
    for (Thread thread : threads()) {
      if (!before.contains(thread) && !thread.isDaemon()) {
        thread.join();
      }
    }
  }

  private static List<Thread> threads() {
    Thread[] threads = new Thread[Thread.activeCount() + 8];
    return Arrays.asList(threads).subList(0, Thread.enumerate(threads));
  }
}
