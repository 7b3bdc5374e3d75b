package grundy.cli;

import static grundy.cli.Serving.printing;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Problems as contests and their tools give them, with no package. */
class ContestProblemsTest {
  private static final String BY_FILES =
      "public class Main { public static void main(String[] x) throws Exception {"
          + " var in = new java.util.Scanner(new java.io.File(\"hay.in\"));"
          + " try (var out = new java.io.PrintWriter(\"hay.out\")) { out.println(in.nextInt() + in.nextInt()); } } }";

  /** The few calls of testlib that the tests' programs make, with its statuses and its streams. */
  private static final String TESTLIB =
      """
      #include <cstdlib>
      #include <fstream>
      #include <iostream>
      enum Result { _ok, _wa, _pe };
      [[noreturn]] void quitf(Result result, const char *words) {
        std::cerr << (result == _ok ? "ok " : result == _wa ? "wrong answer " : "wrong output format ") << words << "\\n";
        std::exit(result);
      }
      struct Stream { std::istream *in; int readInt() { int x; if (!(*in >> x)) quitf(_pe, "Unexpected end of file"); return x; } } inf, ouf, ans;
      std::ofstream tout;
      void registerTestlibCmd(int, char **argv) { inf.in = new std::ifstream(argv[1]); ouf.in = new std::ifstream(argv[2]); ans.in = new std::ifstream(argv[3]); }
      void registerInteraction(int, char **argv) { inf.in = new std::ifstream(argv[1]); tout.open(argv[2]); ouf.in = &std::cin; }""";

  @TempDir Path folder;

  @Test
  void eachSolutionOfAContestGetsItsOwnCasesAndKeepsItsNewOnes() throws IOException {
    write("A.java", printing("a + b"), "B.java", printing("a - b"), "D.java", printing("0"));
    write("A_1.in", "1 2", "A_1.ans", "3", "B_1.in", "5 7", "B_1.ans", "-2");
    assertThat(run("grade", "D.java").err())
        .contains("its cases are those of A, B, and none is D's");

    write(
        "c/1.in",
        "1 1",
        "c/1.ans",
        "9",
        "Brute.java",
        printing("a + b + 1").replace("Main", "Brute"));
    assertThat(verdict("A.java")).isEqualTo("AC");
    run("stress", "A.java", "--save", "--seed", "1");

    assertThat(folder.resolve("A_stress-1.in")).exists();
    assertThat(verdict("B.java")).isEqualTo("AC");
  }

  @Test
  void aSolutionInItsProblemsFolderGetsThoseCasesAlone() throws IOException {
    write("A/Main.java", printing("a + b"), "A/1.in", "1 2", "A/1.out", "3");
    write("B/1.in", "5 7", "B/1.out", "-2");

    assertThat(verdict("A/Main.java")).isEqualTo("AC");
  }

  @Test
  void aContestsProblemsAreNotTakenForOne() throws IOException {
    write("A.java", printing("a + b"), "B.java", printing("a - b"));
    write("A1.in", "1 2", "A1.ans", "3", "B1.in", "5 7", "B1.ans", "-2");

    assertThat(run("export", ".", "--out", "all.zip").err())
        .contains("it holds several problems, A, B");
  }

  @Test
  void casesThatAreNamedAfterTheirGeneratorsAreOneProblems() throws IOException {
    write("Main.java", printing("a + b"), "random.py", "", "max.py", "");
    write("random_1.in", "1 2", "random_1.ans", "3", "max_1.in", "5 7", "max_1.ans", "12");

    assertThat(run("grade", "--json").json().get("cases")).hasSize(2);
    assertThat(run("verify", ".").status()).isZero();
  }

  @Test
  void aCasesNumberMayHaveALetterOrAPart() throws IOException {
    write("Main.java", printing("a + b"), "sum.dummy.in.1", "1 2", "sum.dummy.out.1", "3");
    write("all.in.7z", "packed", "all.out.7z", "packed", "input.7z", "packed");
    for (String number : List.of("1a", "1i", "1o", "2-1")) {
      write("sum.in." + number, number.codePointAt(1) + " 0");
      write("sum.out." + number, "" + number.codePointAt(1));
    }

    assertThat(run("grade", "--json").json().get("cases").findValuesAsText("verdict"))
        .containsExactly("AC", "AC", "AC", "AC", "AC");
  }

  @Test
  void aProgramWithFilesOfItsOwnIsToldHowToNameThem() throws IOException {
    write("Main.java", BY_FILES, "1.in", "1 2", "1.out", "3");

    JsonNode result = run("grade", "--json").json();

    assertThat(result.at("/cause/kind").asText()).isEqualTo("reads-local-file");
    assertThat(result.get("message").asText()).contains("under files in grundy.yaml");
  }

  @Test
  void cphsFileGivesTheCasesAndTheLimits() throws IOException {
    String problem =
        "{\"name\": \"Sum\", \"timeLimit\": 1500, \"tests\": [{\"input\": \"1 2\", \"output\": \"%s\"}, {\"input\": \"0 0\", \"output\": \"\"}]}";
    write(
        ".cph/.Sum.java_0a.prob",
        problem.formatted(3),
        ".cph/.Other.java_0b.prob",
        problem.formatted(4),
        "Sum.java",
        printing("a + b"));

    JsonNode result = run("grade", "Sum.java", "--json").json();

    assertThat(result.findValuesAsText("verdict")).containsOnly("AC");
    assertThat(result.get("cases")).hasSize(1);
    assertThat(result.at("/limits/cpuMillis").asInt()).isEqualTo(1500);
  }

  @Test
  void namedFilesTakeThePlaceOfTheStreams() throws IOException {
    write(
        "grundy.yaml",
        "files: {input: hay.in, output: hay.out}",
        "1.in",
        "1 2",
        "1.out",
        "3",
        "hay.in",
        "0 0",
        "hay.out",
        "stale");
    write("Main.java", BY_FILES, "Brute.java", printing("a + b").replace("Main", "Brute"));
    write(
        "Prints.java",
        BY_FILES.replace("out.println", "System.out.println"),
        "Reads.java",
        printing("a + b"));

    assertThat(verdict("Main.java")).isEqualTo("AC");
    assertThat(run("grade", "Prints.java").out())
        .startsWith("WA")
        .contains("the output goes to the file hay.out");
    assertThat(run("grade", "Reads.java").out())
        .startsWith("RE")
        .contains("the input is in the file hay.in");
    assertThat(run("stress", "Main.java", "--runs", "2").status()).isZero();
    assertThat(run("stress", "Main.java", "--runs", "2", "--reference", "Main.java").status())
        .isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "ignore_case, yes\\ndá\\n\\n\\nNo, AC", "ignore_case, YES DÁ NO, WA",
    "blank_lines, YES\\nDÁ\\n\\nNO\\n\\n, AC", "blank_lines, YES\\nDÁ\\nNO, WA"
  })
  void compareSaysWhatCounts(String rule, String printed, String verdict) throws IOException {
    write(
        "grundy.yaml",
        "compare: [" + rule + "]",
        "1.in",
        "1 2",
        "1.ans",
        "YES\nDÁ\n\nNO",
        "Main.java",
        printing('"' + printed + '"'));

    assertThat(verdict("Main.java")).isEqualTo(verdict);
  }

  @Test
  void theStackHasTheStatedSize() throws IOException {
    write(
        "1.in",
        "500000 0",
        "1.ans",
        "500000",
        "Main.java",
        printing("depth(a)")
            .replace(
                "Main {",
                "Main { static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }"));
    assertThat(verdict("Main.java")).isEqualTo("AC");

    write("grundy.yaml", "stack_limit: 1");

    assertThat(verdict("Main.java")).isEqualTo("RE");
  }

  @Test
  void aJavaInteractorNeedsNoAnswersAndIsNotBlamedForACrash() throws IOException {
    write(
        "1.in",
        "20 22",
        "Main.java",
        printing("a + b"),
        "Crash.java",
        printing("a / 0"),
        "Wrong.java",
        printing("a"));
    write(
        "Interactor.java",
        "public class Interactor { public static void main(String[] x) throws Exception {"
            + " System.out.println(new java.util.Scanner(new java.io.File(x[0])).nextLine());"
            + " System.exit(new java.util.Scanner(System.in).nextInt() == 42 ? 0 : 1); } }");

    assertThat(List.of(verdict("Main.java"), verdict("Wrong.java"), verdict("Crash.java")))
        .containsExactly("AC", "WA", "RE");
  }

  @Slow
  @Test
  void aPolygonPackageIsJudgedByItsInteractorAndThenItsChecker() throws IOException {
    Needs.program("g++");
    write(
        "p/problem.xml",
        """
        <problem><names><name language="english" value="Sum"/></names><judging input-file="" output-file="">
        <testset name="tests"><time-limit>2000</time-limit><memory-limit>268435456</memory-limit><tests><test/></tests></testset></judging>
        <assets><checker><source path="files/check.cpp"/></checker><interactor><source path="files/talk.cpp"/></interactor></assets></problem>""",
        "p/tests/01",
        "1 2",
        "p/tests/01.a",
        "3",
        "p/files/tests/01",
        "",
        "p/files/tests/01.a",
        "9",
        "p/files/lib/all.h",
        "#include \"../testlib.h\"",
        "p/files/testlib.h",
        TESTLIB,
        "p/files/check.cpp",
        "#include \"lib/all.h\"\nint main(int c, char **v) { registerTestlibCmd(c, v); if (ouf.readInt() != ans.readInt()) quitf(_wa, \"another sum\"); quitf(_ok, \"\"); }",
        "p/files/talk.cpp",
        "#include \"testlib.h\"\nint main(int c, char **v) { registerInteraction(c, v); int a = inf.readInt(), b = inf.readInt();"
            + " std::cout << a << ' ' << b << std::endl; tout << ouf.readInt() << std::endl; quitf(_ok, \"\"); }");
    write(
        "Right.java",
        printing("a + b"),
        "Wrong.java",
        printing("a"),
        "Mute.java",
        printing("\"\""));

    assertThat(run("grade", "./p", "Right.java").out()).startsWith("AC  Accepted on Sum");
    assertThat(run("grade", "./p", "Wrong.java").out())
        .startsWith("WA")
        .contains("the checker rejected the output: wrong answer another sum");
    assertThat(run("grade", "./p", "Mute.java").out())
        .startsWith("WA")
        .contains("the interactor found the output badly formed");
  }

  @Test
  void aPolygonPackageThatRunsTwiceOrLostItsSettingsIsNotJudgedAsPlainCases() throws IOException {
    write("Main.java", printing("a + b"), "p/tests/01", "1 2", "p/tests/01.a", "3");
    write(
        "p/problem.xml",
        """
        <problem><judging run-count="2"><testset name="tests"><time-limit>2000</time-limit>
        <memory-limit>268435456</memory-limit></testset></judging></problem>""");
    assertThat(run("grade", "./p", "Main.java").err()).contains("runs a solution twice");

    write("p/problem.xml", "");
    assertThat(run("grade", "./p", "Main.java").err()).contains("problem.xml cannot be read");
  }

  @Test
  void aFolderWithTwoInteractorsIsNotJudgedWithoutOne() throws IOException {
    write("Main.java", printing("a + b"), "1.in", "1 2", "1.ans", "3");
    write("Interactor.java", "", "interactor.cpp", "");

    assertThat(run("grade", "Main.java").err())
        .contains("it holds several interactors, Interactor.java and interactor.cpp");
  }

  @Test
  void aComparisonOfBlankLinesIsNotVerifiedAsAChecker() throws IOException {
    write("grundy.yaml", "compare: [blank_lines]", "1.in", "1 2", "1.ans", "3");

    assertThat(run("verify", ".").out()).contains("1 case").doesNotContain("checker");
  }

  @Test
  void aPackageIsTakenAsItsOwnToolsTakeIt() throws IOException {
    Needs.program("python3");
    write(
        "old/problem.yaml",
        "type: scoring\nvalidation: custom",
        "old/.timelimit",
        "5",
        "old/data/secret/1.in",
        "1 2",
        "old/data/secret/1.ans",
        "");
    write(
        "old/data/secret/testdata.yaml",
        "grader_flags: no_errors\noutput_validator_flags: {name: check, flags: loose}");
    write(
        "old/output_validators/left.h",
        "",
        "old/output_validators/check.py",
        "import sys; sys.exit(42 if sys.argv[4] == 'loose' else 43)");
    write(
        "new/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 5, output: 1}");
    write(
        "new/data/secret/1.in",
        "1 2",
        "new/data/secret/1.ans",
        "3",
        "new/data/secret/-old.in",
        "1 2",
        "new/data/secret/-old.ans",
        "4");
    write(
        "Sum.java",
        printing("a + b"),
        "Loud.java",
        printing("a + b")
            .replace("System.out", "System.err.print(\"x\".repeat(1 << 20)); System.out"));

    assertThat(
            List.of(
                verdict("./old", "Loud.java"),
                verdict("./new", "Sum.java"),
                verdict("./new", "Loud.java")))
        .containsExactly("AC", "AC", "OLE");
  }

  @Test
  void aScoredPackageFollowsTheRulesOfItsOwnSystem() throws IOException {
    write(
        "p/problem.yaml",
        "type: scoring",
        "p/.timelimit",
        "5",
        "p/data/testdata.yaml",
        "on_reject: continue",
        "p/data/sample/1.in",
        "1 1",
        "p/data/sample/1.ans",
        "2");
    for (String name : List.of("easy/1", "easy/2", "hard/1", "hard/2")) {
      boolean easy = name.startsWith("easy");
      write(
          "p/data/secret/" + name + ".in",
          easy ? "1 2" : "900 1",
          "p/data/secret/" + name + ".ans",
          easy ? "3" : "901");
      write(
          "p/data/secret/" + name.replaceFirst("\\d", "testdata.yaml"),
          "accept_score: " + (easy ? 10 : 30));
    }
    write(
        "Right.java",
        printing("a + b"),
        "p/submissions/partial/Bytes.java",
        "// @EXPECTED_SCORE@: 10\n" + printing("(a + b) % 256"));

    JsonNode domjudge = run("grade", "./p", "Right.java", "--json").json();
    JsonNode kattis = run("grade", "./p", "Right.java", "--json", "--rules", "kattis").json();

    assertThat(
            domjudge.get("rules").asText()
                + " "
                + domjudge.get("score")
                + "/"
                + domjudge.get("maxScore"))
        .isEqualTo("domjudge 40/40");
    assertThat(kattis.get("rules").asText() + " " + kattis.get("score")).isEqualTo("kattis 81");
    assertThat(run("verify", "./p").out())
        .contains("ok         partial/Bytes.java: WA, scores 10", "DOMjudge's rules");
    assertThat(run("verify", "./p", "--rules", "kattis").out()).contains("it scores 0, not 10");

    write("p/submissions/partially_accepted/Main.java", printing("(a + b) % 256"));
    assertThat(run("verify", "./p").out()).contains("ok         partially_accepted/Main.java");
  }

  @Test
  void aPassFailPackagesGraderGivesTheVerdict() throws IOException {
    write(
        "p/problem.yaml",
        "name: P",
        "p/.timelimit",
        "5",
        "p/data/testdata.yaml",
        "grader_flags: ignore_sample",
        "Sum.java",
        printing("a + b"));
    write(
        "p/data/sample/1.in",
        "1 1",
        "p/data/sample/1.ans",
        "0",
        "p/data/secret/1.in",
        "1 2",
        "p/data/secret/1.ans",
        "3");

    assertThat(run("grade", "./p", "Sum.java").status()).isZero();
  }

  private String verdict(String... arguments) throws IOException {
    Invocation graded =
        run(
            Stream.concat(Stream.of("grade", "--json"), Stream.of(arguments))
                .toArray(String[]::new));
    return graded.json().path("verdict").asText(graded.err());
  }

  private void write(String... namesAndTexts) throws IOException {
    Serving.write(folder, namesAndTexts);
  }

  private Invocation run(String... arguments) {
    return Invocation.run(folder, arguments);
  }
}
