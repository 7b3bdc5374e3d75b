package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.formats.Sample;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

/** The commands that a person gives inside a problem's folder. */
class FolderLoopTest {
  @TempDir Path folder;

  @BeforeEach
  void writeFolder() throws IOException {
    Files.createDirectory(folder.resolve("test"));
    write("test/sample-1.in", "3\n");
    write("test/sample-1.out", "1.000000\n");
    program("Main", "System.out.println(in.nextInt() / 3 + \".0\");");
    program("Brute", "System.out.printf(\"%.6f%n\", in.nextInt() / 3.0);");
    program("Gen", "System.out.println(3 + new java.util.Random().nextInt(1000));");
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  private void program(String name, String body) throws IOException {
    write(
        name + ".java",
        "class "
            + name
            + " { public static void main(String[] a) { var in = new java.util.Scanner(System.in); "
            + body
            + " } }");
  }

  private Invocation run(String words) {
    return Invocation.run(folder, words.split(" ", -1));
  }

  @Test
  void aFailureIsShrunkSavedAndThenGradedWithNoArguments() throws IOException {
    write("grundy.yaml", "tolerance: 1e-6");

    JsonNode found = run("stress --seed 1 --save --json").json();
    Invocation graded = run("grade");

    assertThat(found.get("savedCase").asText()).isEqualTo("test/stress-1.in");
    assertThat(folder.resolve("test/stress-1.in")).hasContent("4\n");
    assertThat(folder.resolve("test/stress-1.out")).hasContent("1.333333\n");
    assertThat(graded.status()).isEqualTo(1);
    assertThat(graded.out()).contains("1 of 2 passed, first failure on stress-1");
  }

  @Test
  void aLastDigitSuggestsTheToleranceAndJunitXmlHoldsTheCase() throws Exception {
    program("Main", "System.err.print(\"<\\0&\"); System.out.println(in.nextInt() - 1.9999999);");

    Invocation strict = run("grade Main.java --junit ci/r.xml");

    assertThat(strict.out()).contains("--tolerance 1e-6");
    Element suite =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("ci/r.xml").toFile())
            .getDocumentElement();
    assertThat(suite.getAttribute("tests")).isEqualTo("1");
    assertThat(suite.getAttribute("failures")).isEqualTo("1");
    assertThat(((Element) suite.getElementsByTagName("testcase").item(0)).getAttribute("name"))
        .isEqualTo("sample-1");
    assertThat(suite.getTextContent()).contains("Printed:\n1.000000", "<<U+0000>&");
  }

  @Slow
  @Test
  void aCompileErrorFailsTheJunitSuite() throws IOException {
    program("Main", "nonsense");

    assertThat(run("grade --junit r.xml").status()).isEqualTo(1);
    assertThat(folder.resolve("r.xml"))
        .content()
        .contains("failures=\"1\"", "name=\"compile\"", "type=\"CE\"");
  }

  @Slow
  @Test
  void anyInputRunsAgainstTheReferenceOrElseUnchecked() throws IOException {
    write("my.in", "7\n");

    Invocation alone = run("grade --input my.in");
    Invocation checked = run("grade --input my.in --reference Brute.java --tolerance 1e-6");

    assertThat(alone.status()).as(alone.err()).isZero();
    assertThat(alone.out()).contains("not checked", "output     2.0");
    assertThat(checked.status()).isEqualTo(1);
    assertThat(checked.out()).contains("expected   2.333333", "not within 1e-6");
  }

  @Slow
  @Test
  void genWritesCasesWithProgramsInOtherLanguagesAndOverwritesNone() throws IOException {
    Needs.program("g++");
    Needs.program("python3");
    write("twice.h", "#define TWICE(x) (2 * (x))");
    write(
        "g.cpp",
        "#include <cstdio>\n#include <cstdlib>\n#include \"twice.h\"\nint main(int, char** a) { printf(\"%d\\n\", TWICE(atoi(a[1]))); }");
    write("r.py", "print(int(input()) + 1)");
    write("grundy.yaml", "generator: g.cpp\nreference: r.py");

    Invocation first = run("gen . --out more --count 2 --seed 5");

    assertThat(first.status()).as(first.err()).isZero();
    assertThat(folder.resolve("more/02-seed-6.in")).hasContent("12\n");
    assertThat(folder.resolve("more/02-seed-6.ans")).hasContent("13\n");
    assertThat(run("gen . --out more --count 2 --seed 5").err()).contains("already exists");
    assertThat(run("stress --seed 4 --runs 3").out()).contains("input      8\n", "shortest input");
  }

  @Test
  void anInteractivePackageIsRefusedByName() throws IOException {
    new Sample(folder)
        .file(
            "problem.yaml", "name: Guess\nvalidation: custom interactive\nlimits: {time_limit: 1}")
        .file(
            "output_validators/V.java",
            "class V { public static void main(String[] a) { System.exit(42); } }")
        .testCase("data/secret/1", "1\n", "1\n");

    Invocation run = run("stress ./p Main.java --generator Gen.java --reference Brute.java");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("Guess is interactive or multi-pass");
  }
}
