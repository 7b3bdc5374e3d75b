package grundy.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.engine.build.ProgramFiles;
import grundy.io.UnusableInputException;
import grundy.problem.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackageTest {
  private static final String CURRENT = "problem_format_version: 2025-09\n";

  @TempDir Path home;
  private Sample sample;

  @BeforeEach
  void open() throws IOException {
    sample = new Sample(home).file("problem.yaml", "").testCase("data/secret/1", "", "Yes 1\n");
  }

  @AfterEach
  void close() {
    sample.close();
  }

  @Test
  void casesRunInLexicographicOrder() throws Exception {
    for (String name :
        new String[] {"secret/2", "secret/10", "secret/1-a", "secret/15/x", "sample/z"}) {
      sample.testCase("data/" + name, "", "");
    }
    sample.files("data/invalid_input/bad.in", "data/secret/1.desc");
    assertThat(Sample.names(sample.read(sample.zip("p.kpp"))))
        .containsExactly(
            "sample/z", "secret/1", "secret/1-a", "secret/10", "secret/15/x", "secret/2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .timelimit           | 2.5\\r\\n                                        | 2500 | 2048 | 8
          domjudge-problem.ini | short-name = A\\ntimelimit = '3' ; seconds       | 3000 | 2048 | 8
          domjudge-problem.ini | timelimit=1                                      | 1000 | 2048 | 8
          problem.yaml         | 'limits: {time_limit: 1.5, memory: 64, output: 1}' | 1500 | 64 | 1
          """)
  void limitsAreRead(String file, String text, long millis, int memory, long output)
      throws Exception {
    assertThat(sample.file(file, text.translateEscapes()).read().judged().limits())
        .isEqualTo(new Limits(millis, memory, output << 20));
  }

  @Test
  void theTitleIsTheEnglishName() throws Exception {
    assertThat(sample.read().judged().title()).isEqualTo("p");
    assertThat(sample.file("problem.yaml", "\uFEFFname: No\r\n").read().judged().title())
        .isEqualTo("No");
    sample.file("problem.yaml", CURRENT + "name:\n  sv: Hej\n  en: Hello\n");
    assertThat(sample.read().judged().title()).isEqualTo("Hello");
  }

  @Test
  void legacyFlagsAddToThoseOfTheProblemAndAreInherited() throws Exception {
    OwnProblem problem =
        sample
            .file("problem.yaml", "validator_flags: case_sensitive\n")
            .file("data/testdata.yaml", "output_validator_flags: float_absolute_tolerance 0.5\n")
            .file("data/secret/testdata.yaml", "on_reject: break\n")
            .file("data/secret/exact/testdata.yaml", "output_validator_flags: ''\n")
            .testCase("data/secret/exact/deep/1", "", "Yes 1\n")
            .read();
    assertThat(Sample.check(problem, "secret/1", "Yes 1.4")).isEmpty();
    assertThat(Sample.check(problem, "secret/1", "yes 1")).isPresent();
    assertThat(Sample.check(problem, "secret/exact/deep/1", "Yes 1.4")).isPresent();
    assertThat(Sample.check(problem, "secret/exact/deep/1", "yes 1")).isPresent();
  }

  @Test
  void aCasesOwnArgumentsReplaceItsGroups() throws Exception {
    OwnProblem problem =
        sample
            .file("problem.yaml", CURRENT + "constants:\n  eps: 5e-1\n")
            .file(
                "data/secret/test_group.yaml", "output_validator_args: [float_tolerance, {{eps}}]")
            .file("data/secret/2.yaml", "output_validator_args:\n- case_sensitive\n")
            .testCase("data/secret/2", "", "Yes 1\n")
            .testCase("data/sample/1", "", "Yes 1\n")
            .read();
    assertThat(Sample.check(problem, "secret/1", "yes 1.4")).isEmpty();
    assertThat(Sample.check(problem, "secret/2", "Yes 1.4")).isPresent();
    assertThat(Sample.check(problem, "secret/2", "yes 1")).isPresent();
    assertThat(Sample.check(problem, "sample/1", "yes 1.4")).isPresent();
  }

  @Test
  void theRulesChangeWithAFlagOrAnIncludedFile() throws Exception {
    String plain = sample.read().digest();
    assertThat(sample.read().digest()).isEqualTo(plain);
    String flagged = sample.file("problem.yaml", "validator_flags: case_sensitive").read().digest();
    String including = sample.file("include/java/A.java", "class A {}").read().digest();
    assertThat(new String[] {plain, flagged, including}).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({
    "problem.YAML, test_group.YAML, domjudge-problem.INI, 2.IN, 2.ANS",
    "problem.yaml.txt, test_group.yaml.txt, domjudge-problem.ini.txt, 2.in.txt, 2.ans.txt"
  })
  void namesCountAsWindowsShowsThem(String yaml, String group, String ini, String in, String answer)
      throws Exception {
    Files.delete(sample.folder.resolve("problem.yaml"));
    OwnProblem problem =
        sample
            .file(yaml, "name:\u00a0Mean\n")
            .file(ini, "TimeLimit\u00a0= 3\n")
            .file("data/secret/" + group, "output_validator_args: [float_tolerance, 0.5]\n")
            .file("data/secret/" + in, "")
            .file("data/secret/" + answer, "2")
            .read();
    assertThat(problem.judged().title()).isEqualTo("Mean");
    assertThat(problem.judged().limits().cpuMillis()).isEqualTo(3_000);
    assertThat(Sample.check(problem, "secret/2", "2.4")).isEmpty();
    assertThat(sample.notes).isEmpty();
  }

  @Test
  void aReadmeMayLieBesideThePackage() throws Exception {
    sample.file("problem.yaml", "name: Mean");
    Files.writeString(home.resolve("README.md"), "text");
    assertThat(sample.read(home).judged().title()).isEqualTo("Mean");
  }

  @Test
  void aMisspeltKeyOfAGroupAndAnEmptyAnswerAreMentioned() throws Exception {
    sample
        .file(".timelimit", "1")
        .file("data/secret/testdata.yaml", "output_validator_flag: case_sensitive\n")
        .testCase("data/secret/2", "1", "")
        .read();
    assertThat(sample.notes)
        .satisfiesExactly(
            note ->
                assertThat(note)
                    .contains("testdata.yaml has the unknown key output_validator_flag"),
            note -> assertThat(note).contains("data/secret/2.ans is empty"));
  }

  @Test
  void whatIsIgnoredIsMentioned() throws Exception {
    sample
        .file("problem.yaml", "validator_flag: x\nlimits: {time: 2, time_limit: 1}\n")
        .files("output_validators/check.py")
        .read();
    assertThat(sample.notes)
        .satisfiesExactly(
            note -> assertThat(note).contains("unknown key validator_flag"),
            note -> assertThat(note).contains("the limit time is unknown"),
            note -> assertThat(note).contains("check.py is not used without 'validation: custom'"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          problem.yaml | validation: custom interactive         | holds no program
          problem.yaml | type: [pass-fail, multi-pass]          | holds no program
          problem.yaml | type: submit-answer                    | submit-answer problems are not
          problem.yaml | type: riddle                           | line 1: the type 'riddle' is not known
          problem.yaml | problem_format_version: 2031-01        | version 2031-01 is not supported
          problem.yaml | validation: custom                     | output_validators holds no program
          problem.yaml | validator_flags: float_tolerance       | float_tolerance takes a number
          problem.yaml | validator_flags: float_tolerance -1    | not '-1'
          problem.yaml | validator_flags: ignore_case           | 'ignore_case' is not known
          problem.yaml | name: x\\nlimits: {memory: 1 GB}       | line 2: memory takes MiB from 16
          problem.yaml | limits: {time_limit: 0}                | time_limit takes seconds
          problem.yaml | limits: 2                              | expected lines of the form
          problem.yaml | name: a\\nname: b                      | line 2: name is given twice
          problem.yaml | name: a\\n\\tlimits: [                 | not valid YAML at line 2
          problem.yaml | limits: {code: 0}                      | code takes KiB from 1
          .timelimit   | 1,5                                    | .timelimit takes seconds
          domjudge-problem.ini    | special_run = run           | special_run in
          domjudge-problem.ini    | special_compare = float     | special_compare in
          output_validator/v.py   | pass                        | add 'problem_format_version: 2025-09'
          static_validator/v.py   | pass                        | a static validator is not supported
          data/hidden/1.in        | x                           | data/hidden/1.in is in neither
          data/sample/1.in        | x                           | data/sample/1.in has no answer
          include/default/a.jar   | x                           | such as include/default/a.jar
          """)
  void whatWouldBeMisjudgedIsRefusedByName(String file, String text, String words)
      throws Exception {
    sample.file(file, text.translateEscapes());
    assertThatThrownBy(sample::read)
        .isInstanceOf(UnusableInputException.class)
        .hasMessageStartingWith("p: ")
        .hasMessageContaining(words);
  }

  @Test
  void aValidatorInPython2IsNamed() throws Exception {
    sample.file("problem.yaml", "validation: custom").file("output_validators/v.py", "print 'ok'");

    assertThatThrownBy(sample::read).hasMessageContaining("v.py is in Python 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
    true  | ~#!/usr/bin/env python2.7\\nprint(1 / 2)~
    true  | if x: print x
    true  | print >>sys.stderr, 1
    true  | n = int(raw_input())
    false | print ("a; print b")  # then: print it
    false | '''Reads it.\\nprint the answer'''
    false | xrange = range\\nxrange(3)
    false | try:\\n  raw_input()\\nexcept NameError: pass
    false | printed = 1
    """)
  void python2IsToldFromPython3(boolean old, String source) {
    assertThat(ProgramFiles.isPython2(source.translateEscapes())).isEqualTo(old);
  }
}
