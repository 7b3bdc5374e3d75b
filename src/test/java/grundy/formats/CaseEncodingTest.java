package grundy.formats;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.judge.GradeResult;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseEncodingTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({
    "GBK, 李四, 如果所有石子数的异或和不为零，那么先手必胜",
    "MS932, 表示, 先手が勝つかどうかを表示する",
    "windows-1251, да, первый игрок выигрывает"
  })
  void aLongFileShowsTheEncodingOfAShortOne(String charset, String word, String sentence)
      throws Exception {
    try (Sample sample = new Sample(home)) {
      sample
          .file("1.in", word.getBytes(charset))
          .file("1.ans", word)
          .file("2.in", "1")
          .file("2.ans", ("1 2 3\n".repeat(5_000) + sentence).getBytes(charset))
          .file("Main.java", "// “déjà vu”, garçon\n".repeat(50).getBytes("windows-1252"));

      assertThat(sample.read().cases().get(0).data().get().input().text()).isEqualTo(word + "\n");
    }
  }

  @Test
  void aRejectionThatHangsOnTheGuessIsNoVerdict() throws Exception {
    try (Sample sample = new Sample(home);
        Machine machine = Lab.machine(SandboxMode.AUTO, sample.environment)) {
      sample
          .file("1.in", "Łeba".getBytes("windows-1250"))
          .file("1.ans", "łeba".getBytes("windows-1250"));
      String right = "out.println(in.next().toLowerCase());";

      GradeResult guessed = sample.grade(machine, right);
      assertThat(guessed.verdict()).isEqualTo(Verdict.JE);
      assertThat(guessed.message()).contains("passes if it is windows-1250", "--encoding");
      assertThat(sample.grade(machine, "out.println(in.next());").verdict()).isEqualTo(Verdict.WA);
      assertThat(
              sample.file("grundy.yaml", "encoding: windows-1250").grade(machine, right).verdict())
          .isEqualTo(Verdict.AC);
      assertThat(
              sample.file("grundy.yaml", "encoding: windows-1252").grade(machine, right).verdict())
          .isEqualTo(Verdict.WA);
    }
  }
}
