package grundy.engine.compile;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.Compilation.Failed;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForbiddenUsesTest {
  private static final SourceCompiler COMPILER = SourceCompiler.start(List.of());
  private static final String PROGRAM =
      """
      import java.util.*; import java.util.function.*; import java.util.TreeMap;
      import static java.util.Arrays.sort; import java.util.Map.Entry;
      class Main { public static void main(String[] args) { int[] a = {1};
        %s
      } }
      """;

  @AfterAll
  static void close() {
    COMPILER.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          java.util.Arrays.sort        | sort(a);
          java.util.Arrays             | sort(a);
          java.util.Arrays.sort        | Consumer<int[]> f = Arrays::sort;
          java.util.Arrays.sort        | class In { Runnable r = () -> java.util.Arrays.sort(a); }
          java.util.TreeMap            | Supplier<Object> f = TreeMap::new;
          java.util.TreeMap            | class Mine extends TreeMap<Long, Long> {}
          java.util.HashMap            | Object m = new LinkedHashMap<Long, Long>() {};
          java.util.Map                | Entry<Long, Long> e;
          java.util.Queue              | new ArrayDeque<Long>();
          java.util.List.sort          | new ArrayList<Long>().sort(null);
          java.util.ArrayList.sort     | List<Long> l = new ArrayList<>(); l.sort(null);
          java.util.ArrayList.stream   | class Mine extends ArrayList<Long> { Object s = stream(); }
          java.util.stream.IntStream   | "a".chars().sum();
          java.lang.Integer.MAX_VALUE  | a[0] = Integer.MAX_VALUE;
          """)
  void aUseIsFoundOnItsLine(String name, String code) throws InterruptedException {
    assertThat(compile(name, code))
        .isInstanceOfSatisfying(
            Failed.class,
            failed ->
                assertThat(failed.message())
                    .startsWith("Solution.java:4: this problem forbids " + name));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          java.util.TreeMap          | String s = "new TreeMap"; /* new TreeMap<>() */
          java.util.TreeMap          | class TreeMap {} new TreeMap();
          java.util.Arrays.sort      | class Mine { void sort() { sort(); } } Arrays.fill(a, a.clone().length);
          java.lang.StringBuilder    | String s = "n" + a[0] + int.class + a.length;
          java.lang.Integer.valueOf  | Integer boxed = a[0];
          java.util.Iterator         | for (var x : List.of(1)) new Scanner("1").next();
          java.lang.String.hashCode  | switch (args[0]) { case "a": break; }
          java.lang.Enum             | enum E { A { } } switch (E.A) { case A: break; }
          java.lang.Record           | record P(int x) {} new P(1).x();
          java.util.LinkedList.get   | List.of(1).get(0);
          java.util.List.sort        | class Mine extends ArrayList<Long> { void sort() { sort(); } }
          """)
  void whatTheUserDidNotUseDoesNotCount(String name, String code) throws InterruptedException {
    assertThat(compile(name, code)).isInstanceOf(Compiled.class);
  }

  private static Compilation compile(String name, String code) throws InterruptedException {
    return COMPILER.compile(
        Forms.source(PROGRAM.formatted(code)), new EntryChoice(null, null, null, List.of(name)));
  }
}
