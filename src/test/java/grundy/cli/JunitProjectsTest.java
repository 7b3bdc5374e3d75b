package grundy.cli;

import static grundy.cli.Lab.verdicts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Slow;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A teacher's project as a problem: its files, its marks, and what verify says of it. */
class JunitProjectsTest {
  private static final String CALC =
      "public class Calc { static int add(int a, int b) { return a + b; } }";
  private static final String ADDS = "@Test void adds() { assertEquals(3, Calc.add(1, 2)); }\n";

  private Lab lab;

  @BeforeEach
  void open(@TempDir Path folder) {
    lab = new Lab(folder);
  }

  @Test
  void testsFindTheirResourcesAndDataAndNoOtherFile() throws IOException {
    lab.tests(
            """
            @ParameterizedTest @CsvFileSource(resources = "/sums.csv") void sums(int a, int sum) { assertEquals(sum, Calc.add(a, a)); }
            @Test void data() { assertEquals(4, new java.io.File("data/1.in").length()); }
            @Test void others() { assertEquals(Set.of("data", "src"), Set.of(new java.io.File(".").list())); }
            """)
        .write("lab/src/test/resources/sums.csv", "1,2\n")
        .write("lab/src/test/resources/1.in", "")
        .write("lab/src/test/resources/1.out", "")
        .write("lab/data/1.in", "1 2\n")
        .write("lab/grades.csv", "Ann,100\n")
        .write(
            "lab/target/generated/OldTest.java",
            Lab.JUPITER + "class OldTest { @Test void old() {} }");

    assertThat(verdicts(lab.grade(CALC))).containsExactly("sums AC", "data AC", "others AC");
  }

  @Test
  void aMissingLibraryIsNamedAndAJarInLibMendsIt() throws IOException, URISyntaxException {
    lab.write("Calc.java", CALC)
        .write(
            "lab/CalcTest.java",
            "import static org.assertj.core.api.Assertions.assertThat;\n"
                + "class CalcTest { @org.junit.jupiter.api.Test void adds() { assertThat(Calc.add(1, 2)).isEqualTo(4); } }");

    Invocation refused = lab.run("grade", "./lab", "Calc.java");
    Files.createDirectories(lab.folder().resolve("lab/lib"));
    Files.copy(
        Path.of(
            org.assertj.core.api.Assertions.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI()),
        lab.folder().resolve("lab/lib/assertj.jar"));

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("CalcTest.java:1 needs AssertJ", "lib folder");
    assertThat(Lab.test(lab.grade(CALC), "adds").at("/transcript/actual/0").asText())
        .isEqualTo("3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "@Test void broken() { | | its tests do not compile. src/test/java/LabTest.java:4",
        "@Test @Disabled void later() {} | | enable one, such as LabTest.later",
        "@Test void a() {} | groups: [{name: x, points: 1}] | LabTest.a is in no group",
        "@Test @Tag(\"x\") void a() {} | groups: [{name: x, points: 1}, {name: y, points: 1}] | y has no test",
        "@Test void a() {} | provided: [Shape.java] | Shape.java is not in the problem's folder",
        "@Test void a() { new Shape(); } | solution: answer | If students are given src/main/java/Shape.java, list it under 'provided:'"
      })
  void aProjectThatCannotMarkFairlyIsRefused(String test, String settings, String said)
      throws IOException {
    lab.tests(test + "\n")
        .write("lab/grundy.yaml", Objects.toString(settings, ""))
        .write("lab/answer/Calc.java", CALC)
        .write("lab/src/main/java/Shape.java", "class Shape {}");

    Invocation verify = lab.run("verify", "./lab");

    assertThat(verify.status()).isEqualTo(2);
    assertThat(verify.err()).contains(said);
  }

  @Test
  void aSolutionThatIsTakenForATestPassesNobody() throws IOException {
    lab.write("lab/Calc.java", Lab.JUPITER + CALC.replace("} }", "} " + ADDS + "}"));

    assertThat(lab.grade("class Calc {}").get("score").asInt()).isZero();
  }

  @Test
  void aFolderOfCasesStaysOneBesideSomeonesTests() throws IOException {
    lab.tests(ADDS).write("lab/1.in", "").write("lab/1.ans", "1\n");

    JsonNode result =
        lab.grade("class Calc { public static void main(String[] a) { System.out.println(1); } }");

    assertThat(verdicts(result)).containsExactly("1 AC");
  }

  @Test
  void aClassIsMarkedByGroupsAndSeesNothingOfAHiddenTest() throws IOException {
    lab.tests(
            """
            @Test @Tag("sample") @Tag("basic") void shown() { assertEquals(2, Calc.add(1, 1)); }
            @Nested class Large {
              @Test void secretName() { assertEquals(987654, Calc.add(987653, 1), "secret words"); }
              @Test void secretCall() { Calc.negate(987654); }
              @Test @Disabled void secretLater() {}
            }
            """)
        .write(
            "lab/grundy.yaml",
            "groups: [{name: basic, points: 20}, {name: Large, points: 80, split: true}]")
        .write("class/ann/Calc.java", CALC)
        .write("class/ann/old/Calc.java", "class Calc {}")
        .write("class/bob/src/Calc.java", CALC.replace("a + b", "a == 1 ? 2 : 1 / (a - 987653)"))
        .write("class/cy/Calc.java", "class Calc {");

    Invocation batch =
        lab.run("batch", "./lab", "class", "--out", "marks", "--hide-cases", "--json");

    assertThat(lab.folder().resolve("marks/results.csv"))
        .as(batch.err())
        .content()
        .containsPattern("ann,.*CE,.*60")
        .containsPattern("bob,.*RE,.*20")
        .containsPattern("cy,.*CE,.*0");
    for (String report : batch.json().findValuesAsText("report")) {
      assertThat(lab.folder().resolve("marks").resolve(report))
          .content()
          .doesNotContain("secret", "987654");
    }
    assertThat(lab.folder().resolve("marks").resolve(batch.json().findValue("report").asText()))
        .content()
        .contains("LabTest.shown", "negate(int)");
  }

  @Slow
  @Test
  void anAssignmentMixesTestsWithCases() throws IOException {
    lab.tests(ADDS)
        .write("one/1.in", "")
        .write("one/1.ans", "1\n")
        .write("week.yaml", "title: Week\nproblems:\n  - problem: ./lab\n  - problem: ./one\n")
        .write("class/ann/Calc.java", CALC)
        .write(
            "class/ann/Main.java",
            "class Main { public static void main(String[] a) { System.out.println(1); } }")
        .write(
            "class/bob/One.java",
            "class One { public static void main(String[] a) { System.out.println(1); } }");

    Invocation batch = lab.run("batch", "week.yaml", "class", "--out", "marks", "--json");

    assertThat(lab.folder().resolve("marks/results.csv"))
        .as(batch.err())
        .content()
        .containsPattern("ann,.*200")
        .containsPattern("bob,.*MISSING.*100");
  }

  @Slow
  @Test
  void verifyNamesATestThatDependsOnOrder() throws IOException {
    lab.tests(
            """
            static int made;
            @Test void a() throws Exception { made++; new java.io.File("left").createNewFile(); }
            @Test void b() { assertEquals(1, made); }
            @Test void c() { assertTrue(new java.io.File("left").exists()); }
            @Test void d() { assertEquals(0, Calc.add(1, 1)); }
            """)
        .write("lab/src/main/java/Calc.java", CALC);

    Invocation verify = lab.run("verify", "./lab");

    assertThat(verify.status()).isEqualTo(1);
    assertThat(verify.out())
        .contains(
            "LabTest.b passes only after other tests",
            "LabTest.c ",
            "LabTest.d fails with the solution",
            "must hand in Calc.java")
        .doesNotContain("LabTest.a ");
  }

  @Slow
  @Test
  void strengthListsTheMutantsThatNoTestCatches() throws IOException {
    lab.tests(ADDS)
        .write(
            "lab/src/main/java/Calc.java",
            CALC.replace("} }", "}\n static int twice(int a) { return a * a; } }"));

    Invocation verify = lab.run("verify", "./lab", "--strength", "--json");

    JsonNode mutants = verify.json().get("mutants");
    assertThat(verify.status()).isZero();
    assertThat(mutants.get("caught").asInt()).isPositive();
    assertThat(mutants.get("uncaught").findValuesAsText("line"))
        .containsOnly("2")
        .hasSize(mutants.get("undecided").asInt());
  }
}
