package grundy.engine.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.Compilation.Failed;
import grundy.io.UnusableInputException;
import grundy.testing.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What --main and --method do, and whose lines and columns an error has. */
class EntryChoiceTest {
  private static final Submission SEVERAL =
      Forms.source(
          """
          package games;
          public class Solution {
            public static void main(String[] args) throws Exception { System.in.read(); }
            static String fast(int[] pile) { return "First"; }
            static class Slow {
              public static void main(String[] args) {}
              static String fast(int[] pile) { return "Second"; }
            }
          }
          """);

  @ParameterizedTest
  @CsvSource({"Slow", "Solution.Slow", "games.Solution$Slow"})
  void mainNamesAClassInAnySpelling(String typed) throws InterruptedException {
    Compiled compiled = (Compiled) Lab.COMPILER.compile(SEVERAL, Forms.entry(typed, null));

    assertThat(compiled.program().mainClass()).isEqualTo("games.Solution$Slow");
    assertThat(compiled.adaptations()).isEmpty();
    assertThat(compiled.tip()).contains("starts in games.Solution$Slow; HackerRank wants");
  }

  @ParameterizedTest
  @CsvSource({"fast, called Solution.fast", "Slow.fast, called Solution.Slow.fast"})
  void methodWinsOverAMainThatReads(String typed, String note) throws InterruptedException {
    Compiled compiled = (Compiled) Lab.COMPILER.compile(SEVERAL, Forms.entry(null, typed));

    assertThat(compiled.method()).isEqualTo("fast");
    assertThat(compiled.tip()).isNull();
    assertThat(compiled.adaptations()).singleElement().asString().contains(note);
  }

  @Test
  void aNameThatIsNotThereIsAWrongCallWithTheChoices() {
    assertThatThrownBy(() -> Lab.COMPILER.compile(SEVERAL, Forms.entry("Quick", null)))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining("games.Solution, games.Solution$Slow");
    assertThatThrownBy(() -> Lab.COMPILER.compile(SEVERAL, Forms.entry(null, "quick")))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining("it has fast");
  }

  @Test
  void anErrorKeepsItsLineAndColumnThroughEveryAdaptation() throws InterruptedException {
    String text =
        """
        import org.absent.Library; static String nimGame(List<Integer> pile) { int sum = "";
          return pile;
        }
        """;

    Failed failed = (Failed) Lab.COMPILER.compile(Forms.source(text), Forms.entry(null, null));

    assertThat(failed.adaptations()).hasSize(3);
    assertThat(failed.errors().stream().map(error -> error.line() + ":" + error.column()))
        .containsExactly("1:" + (text.indexOf('"') + 1), "2:10");
    assertThat(failed.sources()).containsExactly(new SourceFile("Solution.java", text));
  }
}
