package grundy.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.engine.stress.StressPlan;
import grundy.io.JudgeFaultException;
import grundy.io.UnusableInputException;
import grundy.problem.Limits;
import grundy.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FolderSettingsTest {
  @TempDir Path home;
  private Sample sample;

  @BeforeEach
  void writeCase() throws IOException {
    sample = new Sample(home).testCase("1", "in\n", "0.5 Yes\n100\n");
  }

  @AfterEach
  void close() {
    sample.close();
  }

  @Test
  void theFileSetsTitleAddressLimitsAndTolerance() throws Exception {
    String plain = sample.read().digest();
    OwnProblem problem =
        sample
            .file(
                "Grundy.YAML.txt",
                "\uFEFFtitle: Halves\r\nurl: https://example.org/1\r\ntime_limit: 1.5 # s\r\nmemory_limit: 64\r\ntolerance: 1e-3\r\ntolerence: 1")
            .read();

    assertThat(problem.judged().title()).isEqualTo("Halves");
    assertThat(problem.url()).contains("https://example.org/1");
    assertThat(problem.judged().limits())
        .isEqualTo(Limits.DEFAULT.withCpuMillis(1_500).withMemoryMib(64));
    assertThat(problem.digest()).isNotEqualTo(plain);
    assertThat(problem.stressPlan()).isEmpty();
    assertThat(sample.notes).singleElement().asString().contains("tolerence");
    assertThat(Sample.check(problem, "1", "0.5009 Yes\n\n100.1")).isEmpty();
    for (String wrong :
        List.of("0.502 Yes\n100", "0.5 yes\n100", "0.5 Yes 100", "0.5\nYes\n100", "NaN Yes\n100")) {
      assertThat(Sample.check(problem, "1", wrong)).as(wrong).isPresent();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "time_limit: 2s | time_limit takes seconds",
        "memory_limit: 1 | memory_limit takes MiB",
        "tolerance: -1 | not negative",
        "tolerance: 1e6 | did you mean 1e-6",
        "tolerance: 1E+09 | did you mean 1e-09",
        "tolerance: 6 | did you mean 1e-6",
        "tolerance: 1.0 | must be less than 1",
        "checker: ../c.py | not in the problem's folder",
        "checker: c.py | not in the problem's folder"
      })
  void aWrongValueIsRefusedWithItsLine(String line, String said) throws IOException {
    sample.file("grundy.yaml", "title: T\n" + line);

    assertThatThrownBy(sample::read)
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContainingAll("grundy.yaml, line 2", said);
  }

  @Test
  void anAddressIsOnlyOfTheWeb() throws Exception {
    assertThat(sample.file("grundy.yaml", "url: javascript:alert(1)").read().url()).isEmpty();
  }

  @Test
  void aliasesMayMergeButNotMultiply() throws Exception {
    assertThat(sample.file("grundy.yaml", "a: &a {title: T}\n<<: *a").read().judged().title())
        .isEqualTo("T");
    for (String endless : List.of("&a\n<<: *a", "title: T\nurl: &a [*a]")) {
      assertThatThrownBy(sample.file("grundy.yaml", endless)::read)
          .hasMessageContaining("line 2: the alias *a stands inside what it names");
    }
    StringBuilder doubling = new StringBuilder("a0: &a0 [x]\n");
    for (int level = 1; level < 24; level++) {
      doubling.append("a%d: &a%1$d [*a%d, *a%2$d]\n".formatted(level, level - 1));
    }
    String wide = "a: &a " + "x".repeat(2_000) + "\nb: [" + "*a, ".repeat(2_000) + "]";
    for (String bomb : List.of(doubling.toString(), wide)) {
      assertThatThrownBy(sample.file("grundy.yaml", bomb)::read)
          .hasMessageContainingAll("at line", "past 1 MiB");
    }
  }

  @Test
  void aJavaCheckerRulesByItsStatusAndItsCrashIsNotTheSolutions() throws Exception {
    String source =
        """
        class Check {
          public static void main(String[] files) throws Exception {
            var said = new StringBuilder();
            for (String file : files) said.append(new java.util.Scanner(new java.io.File(file)).next()).append(' ');
            System.err.println(said);
            System.exit(Integer.parseInt(said.toString().split(" ")[1]));
          }
        }
        """;
    OwnProblem problem =
        sample.file("Check.java", source).file("grundy.yaml", "checker: Check.java").read();

    assertRulesAsTestlib(problem);
    assertThat(sample.file("Check.java", source + "// changed").read().digest())
        .isNotEqualTo(problem.digest());
  }

  @Test
  void soDoesOneInPythonWithAModuleBesideIt() throws Exception {
    Needs.program("python3");
    sample
        .file("words.py", "def first(name):\n  return open(name).read().split()[0]")
        .file(
            "c.py",
            "import sys\nfrom words import first\nsaid = [first(f) for f in sys.argv[1:]]\nprint(*said, file=sys.stderr)\nsys.exit(int(said[1]))");

    assertRulesAsTestlib(sample.file("grundy.yaml", "checker: c.py").read());
  }

  private static void assertRulesAsTestlib(OwnProblem problem) throws IOException {
    assertThat(Sample.check(problem, "1", "1"))
        .contains("the checker rejected the output: in 1 0.5");
    assertThat(Sample.check(problem, "1", "0")).isEmpty();
    assertThat(Sample.check(problem, "1", "2").orElseThrow()).contains("badly formed");
    assertThatThrownBy(() -> Sample.check(problem, "1", "3"))
        .isInstanceOf(JudgeFaultException.class)
        .hasMessageContaining("status 3");
    assertThatThrownBy(() -> Sample.check(problem, "1", "x"))
        .isInstanceOf(JudgeFaultException.class)
        .hasMessageContaining("crashed with");
  }

  @Test
  void aGeneratorAndAReferenceMakeAPlan() throws Exception {
    String main = " { public static void main(String[] args) {} }";
    OwnProblem problem =
        sample
            .file("Gen.java", "class Gen" + main)
            .file("Mine.java", "class Mine" + main)
            .file("grundy.yaml", "reference: Mine.java")
            .read();

    StressPlan plan = problem.stressPlan().orElseThrow();

    assertThat(plan.generator().name()).isEqualTo("the generator Gen.java");
    assertThat(plan.reference().name()).isEqualTo("the reference Mine.java");
  }
}
