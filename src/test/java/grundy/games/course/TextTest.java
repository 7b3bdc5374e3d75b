package grundy.games.course;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextTest {
  @Test
  void wrapsAListUnderItsOwnFirstWord() {
    assertThat(new Text("1. one two three four\n   five\n2. six").terminal(18, false))
        .isEqualTo("  1. one two three\n     four five\n  2. six\n");
  }

  @Test
  void keepsAFormulaOnOneLineIfItFits() {
    Text text = new Text("and so a + b = c");
    assertThat(text.terminal(12, false)).isEqualTo("and so\na + b = c\n");
    assertThat(text.terminal(6, false)).isEqualTo("and so\na + b\n= c\n");
  }

  @Test
  void colourTakesNoRoom() {
    Text text = new Text("**one** `two` three");
    assertThat(text.terminal(7, true)).isEqualTo("\033[1mone\033[22m \033[36mtwo\033[39m\nthree\n");
    assertThat(text.terminal(7, false)).isEqualTo("one two\nthree\n");
  }

  @Test
  void linesUpATableAndLeavesCodeUnwrapped() {
    assertThat(new Text("|n|cost|\n|-|-|\n|100|4|\n\n```\na  b c d e f\n```").terminal(8, false))
        .isEqualTo("    n    cost\n    100  4\n\n    a  b c d e f\n");
  }

  @Test
  void raisesExponentsInProseAlone() {
    assertThat(new Text("n < 10^6, `a^b` <b>").html())
        .isEqualTo("<p>n &lt; 10<sup>6</sup>, <code>a^b</code> &lt;b&gt;</p>\n");
  }

  @Test
  void aPictureIsSvgOnAPageAndCharactersInATerminal() {
    Text text = new Text("```picture nim\no o o\n```");
    assertThat(text.html()).startsWith("<figure class=\"picture\">\n<svg ").doesNotContain("o o o");
    assertThat(text.terminal(80, false)).isEqualTo("    o o o\n");
  }
}
