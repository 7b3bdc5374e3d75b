package grundy.formats;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeResult;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import grundy.view.html.HtmlReport;
import grundy.view.terminal.GradeText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A case's input says how it goes: "ok", "no", or the words that the validator runs. */
class ScoringTest {
  private static final Machine MACHINE = Lab.machine(SandboxMode.AUTO);
  private static final String CURRENT =
      "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 5}\n";
  private static final String LEGACY = "type: scoring\nlimits: {time_limit: 5}\n";
  private static final String OBEYS = "#!/bin/sh\ncd $3; eval \"$(cat $1)\"; exit 42";

  @TempDir Path home;
  private Sample sample;

  @BeforeEach
  void makeSample() throws IOException {
    sample = new Sample(home);
  }

  @AfterEach
  void closeSample() {
    sample.close();
  }

  @AfterAll
  static void closeMachine() {
    MACHINE.close();
  }

  @Test
  void groupsAreScoredApartAndACaseThatCannotCountIsNotRun() throws Exception {
    cases("sample", "ok");
    group("a", "max_score: 10", "ok", "ok");
    group("b", "max_score: 20", "no", "ok");
    group(
        "c",
        "max_score: 30\nscore_aggregation: sum\nrequire_pass: [sample, secret/a]",
        "ok",
        "no",
        "ok");
    group("d", "max_score: 40\nrequire_pass: secret/b", "ok");

    GradeResult result = grade(CURRENT);

    assertThat(result.message()).startsWith("It scores 30 of 100.");
    assertThat(groups(result))
        .containsExactly(
            "secret/a AC 10 of 10",
            "secret/b WA 0 of 20",
            "secret/c WA 20 of 30",
            "secret/d SKIPPED 0 of 40");
    assertThat(result.cases())
        .filteredOn(each -> each.verdict() == Verdict.SKIPPED)
        .extracting(CaseResult::name)
        .containsExactly("secret/b/1", "secret/d/0");
    assertThat(GradeText.render(result, false, false)).containsPattern("secret/c +WA +20 of 30");
    assertThat(new HtmlReport().render(result)).contains("20 of 30");
  }

  @Test
  void aValidatorGivesPointsOrAPartOfThem() throws Exception {
    sample.file("output_validator/run", OBEYS);
    group(
        "a",
        "max_score: 60\nscore_aggregation: sum",
        "echo 7.5 >score.txt",
        "echo 0.5 >score_multiplier.txt",
        "true");
    group("b", "max_score: 40\nscore_aggregation: min", "echo 12 >score.txt", "true");

    assertThat(groups(grade(CURRENT)))
        .containsExactly("secret/a AC 37.5 of 60", "secret/b AC 12 of 40");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      score_aggregation: sum       | echo 1 >score.txt; echo 1 >score_multiplier.txt | both
      score_aggregation: sum       | echo 1 >score.txt; exit 43                      | rejected
      score_aggregation: pass-fail | echo 1 >score.txt                               | pass-fail
      score_aggregation: sum       | echo 101 >score.txt                             | not from 0 to 100
      score_aggregation: sum       | echo lots >score.txt                            | no number
      max_score: unbounded         | true                                            | no score.txt
      """)
  void aScoreAgainstTheRulesIsTheJudgesFault(String settings, String validator, String words)
      throws Exception {
    sample.file("output_validator/run", OBEYS).file("data/secret/test_group.yaml", settings);
    cases("secret", validator);

    GradeResult result = grade(CURRENT);

    assertThat(result.verdict()).isEqualTo(Verdict.JE);
    assertThat(result.message()).contains(words);
    assertThat(result.score()).isNull();
  }

  @Test
  void legacyFoldersInheritTheirSettingsKeyByKeyAndARejectedOneScoresNothing() throws Exception {
    sample
        .file(
            "data/testdata.yaml", "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample")
        .file("data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted")
        .file(
            "data/secret/a/testdata.yaml", "on_reject: break\naccept_score: 30\ngrader_flags: min")
        .file(
            "data/secret/b/testdata.yaml", "on_reject: break\naccept_score: 25\ngrader_flags: sum")
        .file(
            "data/secret/c/testdata.yaml",
            "accept_score: 20\nreject_score: 4\ngrader_flags: avg always_accept");
    cases("sample", "no");
    cases("secret/a", "ok", "ok");
    cases("secret/b", "ok", "no", "ok");
    cases("secret/c", "no", "ok");

    GradeResult result = grade(LEGACY);

    assertThat(result.verdict()).isEqualTo(Verdict.AC);
    assertThat(result.message()).startsWith("It scores 42 of 100.");
    assertThat(groups(result))
        .containsExactly("secret/a AC 30 of 30", "secret/b WA 0 of 75", "secret/c AC 12 of 20");
    assertThat(result.cases().get(5).verdict()).isEqualTo(Verdict.SKIPPED);
  }

  @Test
  void aDraftThatKeepsLegacysKeysIsScoredByThem() throws Exception {
    sample.file(
        "data/testdata.yaml",
        "on_reject: continue\nrange: 0 100\ngrader_flags: accept_if_any_accepted");
    group("a", "accept_score: 30\ngrader_flags: min", "ok", "ok");
    group("b", "accept_score: 70\ngrader_flags: min", "ok", "no");

    assertThat(grade(CURRENT.replace("2025-09", "2023-07-draft")).message())
        .startsWith("It scores 30 of 100.");
  }

  @Test
  void aLegacyPackageMayScoreByItsOwnValidatorAndGrader() throws Exception {
    sample
        .file("output_validators/v/run", OBEYS)
        .file(
            "graders/g/run",
            "#!/bin/sh\nread v first; read v second; echo AC $((${first%.*} * ${second%.*} + $1))")
        .file("data/secret/testdata.yaml", "grading: custom\ngrader_flags: 100");
    cases("secret", "echo 6 >score.txt", "echo 7 >score.txt");

    GradeResult result = grade(LEGACY + "validation: custom score");

    assertThat(result.score()).isEqualByComparingTo("142");
    assertThat(result.maxScore()).isNull();
  }

  @Test
  void anyOtherProblemIsOneGroupWorthAHundred() throws Exception {
    cases("secret", "ok");
    assertThat(groups(grade("limits: {time_limit: 5}"))).containsExactly("all AC 100 of 100");
    assertThat(sample.grade(MACHINE, "does not compile").score()).isZero();
    cases("sample", "no");
    assertThat(groups(grade("limits: {time_limit: 5}"))).containsExactly("all WA 0 of 100");
  }

  @Test
  void aCaseGetsItsArgumentsAndFilesAndTheIncludedOnes() throws Exception {
    sample
        .file("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 5}")
        .testCase("data/secret/1", "", "two words own included")
        .file("data/secret/1.yaml", "args: [two words]")
        .file("data/secret/1.files/deep/a.txt", "own")
        .file("include/default/b.txt", "included");
    String read = "java.nio.file.Files.readString(java.nio.file.Path.of(\"%s\"))";

    GradeResult result =
        sample.grade(
            MACHINE,
            "out.println(args[0] + ' ' + "
                + read.formatted("deep/a.txt")
                + " + ' ' + "
                + read.formatted("b.txt")
                + ");");

    assertThat(result.verdict()).as(result.message()).isEqualTo(Verdict.AC);
  }

  @Test
  void aStatedLimitOnCodeIsKept() throws Exception {
    cases("secret", "ok");
    grade("limits: {time_limit: 5, code: 1}");

    assertThat(sample.grade(MACHINE, "//" + "x".repeat(1024)).message())
        .contains("the problem allows 1,024");
  }

  private void group(String name, String settings, String... inputs) throws IOException {
    sample.file("data/secret/" + name + "/test_group.yaml", settings);
    cases("secret/" + name, inputs);
  }

  private void cases(String group, String... inputs) throws IOException {
    for (int at = 0; at < inputs.length; at++) {
      sample.testCase("data/" + group + "/" + at, inputs[at] + "\n", "ok\n");
    }
  }

  private GradeResult grade(String settings) throws Exception {
    return sample.file("problem.yaml", settings).grade(MACHINE, "out.println(in.next());");
  }

  private static List<String> groups(GradeResult result) {
    assertThat(result.groups()).as(result.message()).isNotNull();
    return result.groups().stream()
        .map(group -> group.name() + " " + group.verdict() + " " + group.points())
        .toList();
  }
}
