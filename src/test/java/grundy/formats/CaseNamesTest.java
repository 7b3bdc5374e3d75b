package grundy.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.formats.files.ProblemFolder;
import grundy.io.Encoding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseNamesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "in/a_01 out/a_01 in/in-order.txt out/in-order.txt in/out-1 out/out-1 | a_01>out/a_01 in-order>out/in-order.txt out-1>out/out-1",
        "in/x.in out/x.out | x>out/x.out",
        "tests/01 tests/01.a tests/2 tests/2.a | 01>tests/01.a 2>tests/2.a",
        "Main_input0.txt Main_output0.txt | Main_input0>Main_output0.txt",
        "s.in s.out s.in1 s.out1 s.i02 s.o02 | s>s.out s.i02>s.o02 s.in1>s.out1",
        "g.in.1 g.expect.1 myInput.txt myOutput.txt p.dat p.out | g.in.1>g.expect.1",
        "sample.in sample.out JudgeInput.txt JudgeOutput.txt | sample>sample.out JudgeInput>JudgeOutput.txt",
        "1.dat 1.out words.dat | 1.dat>1.out",
        "2.dat 2.in 2.out | 2>2.out",
        "1.in 1.ans results2024.dat | 1>1.ans",
        "in/1.in out/1.in in/2.in out/2.in | 1>out/1.in 2>out/2.in",
        "I.1 O.1 sum.in.2 sum.out.2 in3.txt ans3.txt | I.1>O.1 in3>ans3.txt sum.in.2>sum.out.2",
        "i.in i.ans o.in o.out a.in a.ans in.in in.out | a>a.ans i>i.ans in>in.out o>o.out",
        "1.in 01.in 1.ans 01.out 1.out | 01>01.out 1>1.ans",
        "1/in.txt 1/out.txt in.txt out.txt In.java Out.java input.png output.png | in>1/out.txt",
        "in.txt out.txt 2024 notes-in-1.md | in>out.txt"
      })
  void oneRulePairsEveryLayout(String files, String pairs) throws IOException {
    assertThat(
            casesOf(files).inOrder(true, note -> {}).stream()
                .map(each -> each.name() + ">" + each.answer()))
        .containsExactly(pairs.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource({
    "in/1 out/1 in/2, out/2",
    "tests/01 tests/01.a tests/02, tests/02.a",
    "a.in.1 a.out.1 a.in.2, a.out.2"
  })
  void anInputThatLacksItsAnswerIsNamed(String files, String wanted) throws IOException {
    BareCases cases = casesOf(files);

    assertThatThrownBy(() -> cases.inOrder(true, note -> {})).hasMessageContaining("add " + wanted);
  }

  private BareCases casesOf(String files) throws IOException {
    for (String name : files.split(" ", -1)) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), "1\n");
    }
    ProblemFolder read = new ProblemFolder(folder, "p", Encoding.DETECT);
    return new BareCases(read, read.filesUnder(""));
  }
}
