package grundy.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import grundy.engine.compile.Compilation.Failed;
import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeResult;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.problem.Problem;
import grundy.testing.Lab;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sources that were written for a later JDK than 17. */
class NewerJdkTest {
  private static final List<String> SAMPLES =
      List.of(
          "jdk25/InstanceMain.java",
          "jdk25/compact file.java",
          "jdk25/CompactDemo.java",
          "jdk25/PrintsWithIo.java",
          "method/Bare.java",
          "method/BareInAPackage.java",
          "method/BareWithClosingBrace.java",
          "method/BareWithHelperClass.java",
          "templates/NewerWithoutItsFirstLine.java");

  /** Runs on the other JDK, and prints how each sample fared. */
  static final class Grader {
    private Grader() {}

    public static void main(String[] samples) throws InterruptedException {
      Problem nim = Lab.withInput("nim-game", "2\n2\n1 1\n1\n7\n");
      try (Machine machine = Lab.machine(SandboxMode.AUTO)) {
        for (String sample : samples) {
          GradeResult result = Forms.grade(machine, nim, Lab.read(Forms.FOLDER.resolve(sample)));
          System.out.println(sample + ": " + result.verdict());
          System.out.println(
              sample + " shares: " + result.cases().stream().anyMatch(CaseResult::shared));
        }
      }
    }
  }

  @Slow
  @Test
  void theyAreAcceptedOnJdk25AndBareMethodsStillAre() throws Exception {
    List<String> command = new ArrayList<>();
    command.add(jdk25().resolve("bin/java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Grader.class.getName()));
    command.addAll(SAMPLES);

    Process grader = new ProcessBuilder(command).redirectErrorStream(true).start();

    assertThat(new String(grader.getInputStream().readAllBytes(), UTF_8).lines())
        .containsAll(SAMPLES.stream().map(sample -> sample + ": AC").toList())
        .as("IO.readln keeps its reader, and IO.println keeps nothing")
        .contains("jdk25/compact file.java shares: false", "jdk25/PrintsWithIo.java shares: true");
  }

  @ParameterizedTest
  @EnabledForJreRange(maxVersion = 24)
  @CsvSource({"InstanceMain.java", "compact file.java"})
  void anOlderJdkSaysWhatTheyNeed(String sample) throws InterruptedException {
    Submission submission = Lab.read(Forms.FOLDER.resolve("jdk25").resolve(sample));

    Failed failed = (Failed) Lab.COMPILER.compile(submission, Forms.entry(null, null));

    assertThat(failed.message()).contains("needs JDK 25");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          21 | int f(Object o) { return switch (o) { case Integer i when i > 0 -> 1; default -> 0; }; }
          21 | void f(String s) { switch (s) { case null -> {} default -> {} } }
          21 | record P(int x) {} boolean f(Object o) { return o instanceof P(int x) && x > 0; }
          21 | record P(int x) {} int f(P o) { return switch (o) { case P(int x) -> x; }; }
          21 | enum E { A } void f(E e) { switch (e) { case E.A -> {} } }
          22 | void f(int[] a) { for (int _ : a) {} }
          22 | Comparator<String> c = (_, _) -> 0;
          25 | Solution() { int x = 1; super(); }
          25 | void f() { IO.println(1); }
          21 | int f(List<Integer> a) { return a.getFirst(); }
          21 | Object o = new ArrayList<Integer>().reversed();
          21 | Object o = Stream.of(List.of(1)).map(List::getLast);
          21 | int x = Math.clamp(5L, 1, 2);
          18 | int x = Math.ceilDiv(5, 2);
          21 | SequencedSet<String> s;
          24 | Object o = Stream.of(1).gather(Gatherers.windowFixed(2));
          """)
  void aFeatureCompilesOrNamesTheJdkThatItNeeds(int release, String members)
      throws InterruptedException {
    assertNeeds(release, "import java.util.*; import java.util.stream.*;", members);
  }

  @Test
  void soDoesAModuleImport() throws InterruptedException {
    assertNeeds(25, "import module java.base;", "List<String> names;");
  }

  @ParameterizedTest
  @CsvSource({"int x = new java.util.HashSet<Integer>().getFirst();", "int x = clamp(1);"})
  void whatNoJdkHasIsNotBlamedOnThisOne(String members) throws InterruptedException {
    assertThat(((Failed) compile("", members)).message()).doesNotContain("JDK");
  }

  @Test
  @EnabledForJreRange(minVersion = 25, maxVersion = 25)
  void aPreviewFeatureGetsNoAdviceToUseAFlag() throws InterruptedException {
    for (String members :
        List.of(
            "boolean f(int i) { return i instanceof byte b; }", "Object o = StableValue.of();")) {
      assertThat(((Failed) compile("", members)).message())
          .contains("compiles no preview features")
          .doesNotContain("--enable-preview");
    }
  }

  private static void assertNeeds(int release, String imports, String members)
      throws InterruptedException {
    Compilation result = compile(imports, members);
    if (Runtime.version().feature() >= release) {
      assertThat(result).isInstanceOf(Compilation.Compiled.class);
    } else {
      Failed failed = (Failed) result;
      assertThat(failed.message()).contains("needs JDK " + release);
      assertThat(failed.message() + failed.errors()).doesNotContain("--enable-preview");
    }
  }

  private static Compilation compile(String imports, String members) throws InterruptedException {
    String text =
        "%s\nclass Solution {\n%s\npublic static void main(String[] args) {} }"
            .formatted(imports, members);
    return Lab.COMPILER.compile(Forms.source(text), Forms.entry(null, null));
  }

  /** This JDK, or one installed beside it. No machine has to have one, not even in CI. */
  private static Path jdk25() throws IOException {
    Path home = Path.of(System.getProperty("java.home"));
    if (Runtime.version().feature() >= 25) {
      return home;
    }
    try (Stream<Path> siblings = Files.list(home.resolve(".."))) {
      for (Path other : siblings.toList()) {
        Path release = other.resolve("release");
        if (Files.isExecutable(other.resolve("bin/javac"))
            && Files.isReadable(release)
            && Files.readString(release).contains("JAVA_VERSION=\"25")) {
          return other;
        }
      }
    }
    String reason = "no JDK 25 is installed beside " + home;
    System.err.println("Skipped: " + reason);
    return abort(reason);
  }
}
