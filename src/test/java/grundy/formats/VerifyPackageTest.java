package grundy.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.authoring.OwnVerification;
import grundy.authoring.OwnVerification.CheckedExample;
import grundy.authoring.OwnVerifier;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What verify expects of a package's submissions and data. */
class VerifyPackageTest {
  private static final String CURRENT = "problem_format_version: 2025-09\n";
  private static final String LIMIT = "limits: {time_limit: 0.3}\n";

  @TempDir Path home;
  private Sample sample;

  @BeforeEach
  void open() throws IOException {
    sample =
        new Sample(home)
            .file("problem.yaml", CURRENT + LIMIT)
            .testCase("data/secret/a/1", "1\n", "1\n")
            .testCase("data/secret/b/2", "2\n", "2\n");
  }

  @AfterEach
  void close() {
    sample.close();
  }

  @Test
  void theVersionSaysWhatAFolderPermitsOnEveryCase() throws Exception {
    submit("accepted/right", "AC", "AC");
    submit("wrong_answer/crashes-later", "WA", "RE");
    submit("time_limit_exceeded/wrong-first", "WA", "TLE");
    submit("run_time_error/wrong-first", "WA", "RE");
    submit("rejected/right", "AC", "AC");
    submit("brute_force/crashes", "AC", "RE");

    assertThat(unmet())
        .containsOnly(
            "wrong_answer/crashes-later: case secret/b/2 gets RE, where only AC or WA is permitted",
            "time_limit_exceeded/wrong-first: case secret/a/1 gets WA, where only AC or TLE is permitted",
            "run_time_error/wrong-first: case secret/a/1 gets WA, where only AC or RE or MLE is permitted",
            "rejected/right: no case gets WA or RE or TLE or MLE or OLE");
    sample.file("problem.yaml", LIMIT);
    assertThat(unmet())
        .satisfiesExactly(
            first -> assertThat(first).startsWith("rejected/right"),
            second -> assertThat(second).startsWith("wrong_answer/crashes-later"));
  }

  @Test
  void aPythonFileIsTheMainBesideAnIncludedOneThatItDoesNotImport() throws Exception {
    Needs.program("python3");
    sample
        .file("problem.yaml", CURRENT + "limits: {time_limit: 5}")
        .file("include/python3/include.py", "print(0)")
        .file("submissions/accepted/echo.py", "print(input())");

    assertThat(unmet()).isEmpty();
  }

  @Test
  void aRuleUnderAFoldersNameReplacesItsOwnAndAnyOtherAdds() throws Exception {
    submit("wrong_answer/crashes", "WA", "RE");
    submit("run_time_error/wrong", "WA", "RE");
    submit("other/first", "AC", "WA");
    submit("other/second", "WA", "AC");
    sample.file(
        "submissions/submissions.yaml",
        """
        wrong_answer: {permitted: [WA, RTE]}
        run_time_error/*: {permitted: [WA, RTE]}
        other/{first,second}:
          secret/b: {required: [WA]}
          secret/c: {required: [WA]}
        gone.py: {authors: nobody}
        """);

    OwnVerification found = verify();

    assertThat(unmet(found))
        .satisfiesExactly(
            first -> assertThat(first).isEqualTo("other/second: no case in secret/b gets WA"),
            second -> assertThat(second).startsWith("run_time_error/wrong: case secret/a/1"));
    assertThat(found.skipped())
        .containsExactly(
            "secret/c in submissions.yaml is neither a key nor a case",
            "gone.py in submissions.yaml matches no submission");
  }

  @Test
  void aCommentStandsInForTheFolder() throws Exception {
    submit("run-error/right", "AC", "AC");
    sample.file("problem.yaml", LIMIT);
    String comment = "# @EXPECTED_RESULTS@: WRONG-ANSWER, RUN-ERROR so not correct\n";
    sample
        .file("submissions/wrong_answer/crashes/run", comment + "exit 1")
        .file("submissions/accepted/right/run", comment + "cat");

    assertThat(unmet())
        .containsExactly(
            "accepted/right: the verdict must be WA or RE or MLE",
            "run-error/right: the verdict must be RE or MLE");
  }

  @Test
  void scoresAndMessagesAreChecked() throws Exception {
    sample
        .file("problem.yaml", CURRENT + LIMIT + "type: scoring")
        .file("data/secret/a/test_group.yaml", "max_score: 30")
        .file("data/secret/b/test_group.yaml", "max_score: 70")
        .file(
            "output_validator/run",
            "cmp -s - $2 && exit 42; echo too low > $3/judgemessage.txt; exit 43")
        .file(
            "submissions/submissions.yaml",
            """
            "*/half": {score: [20, 40], message: too low, secret/b: {score: 0}}
            "*/other": {score: 30, message: too high, secret/b: {score: 70}}
            """);
    submit("partially_accepted/half", "AC", "WA");
    submit("partially_accepted/other", "WA", "AC");
    submit("partially_accepted/whole", "AC", "AC");

    assertThat(unmet())
        .containsExactly(
            "partially_accepted/other: it scores 70, not 30",
            "partially_accepted/other: the validator says \"too high\" on no case",
            "partially_accepted/whole: it gets the best score, 100");
  }

  @Test
  void aLegacyPartialSolutionIsAcceptedWithoutTheBestScore() throws Exception {
    sample
        .file("problem.yaml", LIMIT + "type: scoring")
        .file("data/testdata.yaml", "on_reject: continue\ngrader_flags: accept_if_any_accepted");
    submit("partially_accepted/half", "WA", "AC");
    submit("partially_accepted/none", "WA", "WA");

    assertThat(unmet()).containsExactly("partially_accepted/none: the verdict must be AC");
  }

  @Test
  void validatorsAreTriedOnTheData() throws Exception {
    sample
        .file(
            "input_validators/most/run",
            "read n; [ $n -le ${1:-9} ] && exit 42; echo $n is over $1 >&2; exit 43")
        .file("input_validators/layout.ctd", "INT(1, 9) NEWLINE")
        .file("data/secret/b/test_group.yaml", "input_validator_args: {most: ['1']}")
        .file("data/invalid_input/large.in", "10\n")
        .testCase("data/invalid_output/same", "1\n", "1\n")
        .file("data/invalid_output/same.out", "1\n")
        .testCase("data/valid_output/spaced", "1\n", "1\n")
        .file("data/valid_output/spaced.out", " 1");

    OwnVerification found = verify();

    assertThat(found.faults())
        .satisfiesExactly(
            first -> assertThat(first).contains("most rejects case secret/b/2", "2 is over 1"),
            second -> assertThat(second).isEqualTo("invalid_output/same.out is accepted."));
    assertThat(found.checks())
        .containsExactly("1 invalid input rejected", "1 valid output accepted");
    assertThat(found.skipped()).singleElement().asString().contains("Checktestdata");
    assertThat(found.passed()).isFalse();
  }

  @Slow
  @Test
  void solutionsInCAndCppAndPythonAreJudged() throws Exception {
    Needs.program("g++");
    Needs.program("python3");
    sample
        .file("include/cpp/twice.h", "int twice(int n) { return 2 * n; }")
        .file(
            "submissions/accepted/deep.cpp",
            """
            #include <cstdio>
            #include "twice.h"
            int down(int n) { volatile char pad[100] = {}; return n ? down(n - 1) + pad[n % 100] : 0; }
            int main() { int n; scanf("%d", &n); printf("%d", twice(n) / 2 + down(200000)); }
            """)
        .file("submissions/accepted/echo.py", "print(input())")
        .file("submissions/accepted/lacks.py", "import no_such_module")
        .file("submissions/accepted/old.py", "print raw_input()")
        .file(
            "submissions/accepted/slow.py",
            "import time\nwhile time.process_time() < 0.5: pass\nprint(input())")
        .file("submissions/accepted/wrong.c", "int main(void) { return 0; }")
        .file("submissions/wrong_answer/broken.c", "int main(");

    OwnVerification found = verify();

    assertThat(found.submissions())
        .extracting(each -> each.verdict() + " " + each.passed())
        .containsExactly("AC true", "AC true", "WA false", "CE false");
    assertThat(found.skipped())
        .satisfiesExactly(
            first -> assertThat(first).contains("needs the Python module no_such_module"),
            second -> assertThat(second).contains("old.py is in Python 2"),
            third -> assertThat(third).contains("slow.py", "under CPython"));
  }

  @Test
  void aRuleThatCannotBeReadNamesItsLine() throws Exception {
    submit("accepted/right", "AC", "AC");
    sample.file("submissions/submissions.yaml", "accepted:\n  permitted: [OK]");

    assertThatThrownBy(this::verify)
        .hasMessageContaining("submissions.yaml, line 2: permitted takes a list");
  }

  /** A script that gets these verdicts on the two cases. */
  private void submit(String name, String first, String second) throws IOException {
    Map<String, String> code =
        Map.of("AC", "echo $n", "WA", "echo 0", "RE", "exit 1", "TLE", "while :; do :; done");
    sample.file(
        "submissions/" + name + "/run",
        "read n; if [ $n = 1 ]; then " + code.get(first) + "; else " + code.get(second) + "; fi");
  }

  private OwnVerification verify() throws InterruptedException {
    return OwnVerifier.verify(sample.read(), (done, all, step) -> {});
  }

  private List<String> unmet() throws InterruptedException {
    return unmet(verify());
  }

  private static List<String> unmet(OwnVerification found) {
    List<String> all = new ArrayList<>();
    for (CheckedExample each : found.submissions()) {
      assertThat(each.passed()).as(each.message()).isEqualTo(each.unmet().isEmpty());
      each.unmet().forEach(clause -> all.add(each.name() + ": " + clause));
    }
    return all;
  }
}
