package grundy.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.io.JudgeFaultException;
import grundy.io.UnusableInputException;
import grundy.testing.Lab;
import grundy.testing.Needs;
import grundy.testing.Processes;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValidatorTest {
  private static final Machine MACHINE = Lab.machine(SandboxMode.AUTO);
  private static final String CASE = "secret/1";
  private static final String CURRENT = "problem_format_version: 2025-09\n";

  /** Each accepts the sum of the input, the answer and the flag, which is 6. */
  private static final String IN_JAVA =
      """
      package check;
      import java.io.*;
      import java.util.Scanner;
      class Check {
        public static void main(String[] args) throws IOException {
          int sum = new Scanner(new File(args[0])).nextInt() + new Scanner(new File(args[1])).nextInt();
          if (new Scanner(System.in).nextInt() == sum + Integer.parseInt(args[3])) System.exit(42);
          try (Writer out = new FileWriter(args[2] + "judgemessage.txt")) { out.write("not the sum\\n"); }
          System.exit(43);
        }
      }
      """;

  private static final String IN_CPP =
      """
      #include <stdio.h>
      #include <stdlib.h>
      #include <string.h>
      #include "lib/first.h"
      int main(int, char** argv) {
        int sum = first(fopen(argv[1], "r")) + first(fopen(argv[2], "r")) + atoi(argv[4]);
        if (first(stdin) == sum) return 42;
        char name[4096];
        fputs("not the sum", fopen(strcat(strcpy(name, argv[3]), "judgemessage.txt"), "w"));
        return 43;
      }
      """;

  private static final String IN_PYTHON =
      """
      import sys
      from reading import first
      if int(input()) == first(sys.argv[1]) + first(sys.argv[2]) + int(sys.argv[4]):
          sys.exit(42)
      with open(sys.argv[3] + "judgemessage.txt", "w") as out:
          out.write("not the sum")
      sys.exit(43)
      """;

  private static final String IN_SHELL =
      """
      #!/bin/sh
      read given
      [ "$given" = $(($(cat "$1") + $(cat "$2") + $4)) ] && exit 42
      echo not the sum >"$3judgemessage.txt"
      exit 43
      """;

  @TempDir Path home;
  private Sample sample;

  @BeforeEach
  void open() throws IOException {
    sample =
        new Sample(home)
            .file(".timelimit", "1")
            .file("problem.yaml", CURRENT)
            .file("data/secret/test_group.yaml", "output_validator_args: [3]")
            .testCase("data/" + CASE, "\uFEFF1\r\n", "2");
  }

  @AfterEach
  void close() {
    sample.close();
  }

  @AfterAll
  static void closeMachine() {
    MACHINE.close();
  }

  @Test
  void oneJavaFileInALegacyPackage() throws Exception {
    sample.file("problem.yaml", "validation: custom").file("output_validators/Check.java", IN_JAVA);
    assertChecksTheSum(read());
  }

  @Test
  void aFolderOfCppIsCompiledOnceAndKept() throws Exception {
    Needs.program("g++");
    sample
        .file("output_validator/check.cpp", IN_CPP)
        .file(
            "output_validator/lib/first.h",
            "int first(FILE* in) { int n; return fscanf(in, \"%d\", &n) == 1 ? n : -1; }");
    assertChecksTheSum(read());
    assertThat(home.resolve("cache").toFile().list()).hasSize(1);
    assertChecksTheSum(read());

    sample.file("output_validator/lib/first.h", "int first(FILE*) { return oops; }");
    assertFault(read(), "output_validator does not compile: ./lib/first.h:1");
  }

  @Test
  void aFolderOfPython() throws Exception {
    Needs.program("python3");
    sample
        .file("output_validator/validate.py", IN_PYTHON)
        .file("output_validator/reading.py", "def first(name): return int(open(name).read())");
    assertChecksTheSum(read());
  }

  @Test
  void aMissingInterpreterIsNamed() throws Exception {
    sample.file("output_validator/validate.py", IN_PYTHON).environment.put("PATH", "");
    try (Machine machine = Lab.machine(SandboxMode.OFF, sample.environment)) {
      assertThatThrownBy(() -> sample.read(sample.folder, machine))
          .isInstanceOf(UnusableInputException.class)
          .hasMessageContaining("the validator output_validator needs python3");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"AUTO", "OFF", "portable"})
  void scriptsFromAZipWorkOnEveryPlatform(String way) throws Exception {
    sample
        .file("output_validator/build", "#!/bin/sh -e\r\ncp run.in run\r\nchmod +x run build\r\n")
        .file("output_validator/run.in", IN_SHELL)
        .environment
        .put("GRUNDY_PLATFORM", way);
    try (Machine machine =
        Lab.machine(way.equals("AUTO") ? SandboxMode.AUTO : SandboxMode.OFF, sample.environment)) {
      assertChecksTheSum(sample.read(sample.zip("p.kpp"), machine));
    }
  }

  @Test
  void everyValidatorOfALegacyPackageMustAccept() throws Exception {
    sample
        .file("problem.yaml", "validation: custom")
        .file("output_validators/a/run", "exit 42")
        .file("output_validators/b/run", IN_SHELL);
    assertChecksTheSum(read());
  }

  @Test
  void aQuotedFlagIsOneArgumentAndStandardErrorGivesTheReason() throws Exception {
    sample
        .file("problem.yaml", "validation: custom\nvalidator_flags: --say \"two words\" 'a b' it's")
        .file("output_validators/a/run", "echo \"$5,$6,$7\" >&2; exit 43");

    assertThat(Sample.check(read(), CASE, "6\n"))
        .contains("the validator rejected the output: two words,a b,it's");
  }

  @Test
  void callsAtTheSameTimeKeepTheirOwnFeedback() throws Exception {
    OwnProblem problem = script("cat >\"$3/judgemessage.txt\"; exit 43");
    List<Callable<Optional<String>>> calls = new ArrayList<>();
    for (int index = 0; index < 12; index++) {
      String output = "output " + index;
      calls.add(() -> Sample.check(problem, CASE, output));
    }
    ExecutorService threads = Executors.newFixedThreadPool(4);
    List<Future<Optional<String>>> messages = threads.invokeAll(calls);
    threads.shutdown();
    for (int index = 0; index < calls.size(); index++) {
      assertThat(messages.get(index).get().orElseThrow()).endsWith(": output " + index);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          exit 0                            # ended with status 0, where 42 accepts
          cat "$2.gone"                     # cat: case.ans.gone
          while :; do :; done               # used more than 300 ms of CPU time
          sleep 600                         # was still waiting
          yes; exit 42                      # wrote more than 1 MiB
          i=0; while :; do : >"$3$i"; i=$((i+1)); [ $i = 900 ] && sleep 600; done # the validator
          """)
  void anyOtherEndIsAFaultOfTheJudge(String script, String words) throws Exception {
    sample.file("problem.yaml", CURRENT + "limits: {validation_time: 0.3, validation_output: 1}");
    assertFault(script(script), words);
  }

  @Test
  void aFailedBuildIsAFaultOfTheJudge() throws Exception {
    sample.file("output_validator/build", "echo no compiler >&2; exit 1");
    assertFault(read(), "fails to build: no compiler");
  }

  @Test
  void aValidatorAndItsBuildSeeNoneOfTheUsersFiles() throws Exception {
    Path secret = Files.writeString(home.resolve("secret"), "hidden");
    home.toFile().setExecutable(true, false);
    String reach = "cat '" + secret + "' && exit 1; touch '" + home.resolve("mark") + "'\n";
    sample
        .file("output_validator/build", reach + "exit 0")
        .file(
            "output_validator/run",
            reach + "touch run && exit 1; ln -s '" + secret + "' \"$3/judgemessage.txt\"; exit 43");
    try (Machine machine = Lab.confinedMachine()) {
      assertThat(Sample.check(sample.read(sample.folder, machine), CASE, "").orElseThrow())
          .startsWith("the validator rejected the output")
          .doesNotContain("hidden");
    }
    assertThat(home.resolve("mark")).doesNotExist();
  }

  @Test
  void anInterruptEndsTheValidatorAndClosingLeavesNoFile() throws Exception {
    Processes.needLinux();
    Path temporary = Files.createDirectory(home.resolve("t"));
    sample.environment.put("TMPDIR", temporary.toString());
    String seconds = "600." + System.nanoTime();
    script("sleep " + seconds + " & wait");
    OwnProblem problem = sample.read();
    FutureTask<Optional<String>> check = new FutureTask<>(() -> Sample.check(problem, CASE, ""));
    Thread thread = new Thread(check);
    thread.start();
    Processes.await("it sleeps", () -> !Processes.mentioning(seconds).isEmpty());

    thread.interrupt();
    assertThatThrownBy(check::get).hasCauseInstanceOf(InterruptedIOException.class);
    Processes.await("it is gone", () -> Processes.mentioning(seconds).isEmpty());
    assertThat(temporary).isNotEmptyDirectory();
    sample.close();
    assertThat(temporary).isEmptyDirectory();
  }

  private OwnProblem read() throws InterruptedException {
    return sample.read(sample.folder, MACHINE);
  }

  private OwnProblem script(String text) throws IOException, InterruptedException {
    sample.file("output_validator/run", "#!/bin/sh\n" + text);
    return read();
  }

  private static void assertChecksTheSum(OwnProblem problem) throws IOException {
    assertThat(Sample.check(problem, CASE, "6\n")).isEmpty();
    assertThat(Sample.check(problem, CASE, "2\n"))
        .contains("the validator rejected the output: not the sum");
  }

  private static void assertFault(OwnProblem problem, String words) {
    assertThatThrownBy(() -> Sample.check(problem, CASE, "6\n"))
        .isInstanceOf(JudgeFaultException.class)
        .hasMessageContaining(words);
  }
}
