package grundy.formats.statement;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LatexTest {
  @Test
  void aStatementBecomesReadable() {
    String latex =
        """
        \\problemname{Sums} % a remark
        Add \\emph{two} numbers, 100\\% of the time.
        \\section*{Input}
        \\begin{itemize}
            \\item $a_i$ with $1 \\le a_{i+1} \\leq 10^{18}$, and ``$n < 2^9$''.
        \\end{itemize}
        """;
    assertThat(Latex.toMarkdown(latex).lines().filter(line -> !line.isBlank()))
        .containsExactly(
            "Add two numbers, 100\\% of the time.",
            "## Input", "- a_i with 1 ≤ a_(i+1) ≤ 10¹⁸, and “n \\< 2⁹”.");
  }

  @Test
  void codeInMarkdownStaysAsItIs() {
    assertThat(Latex.inMarkdown("`$a \\le b$` but $a \\le b$")).isEqualTo("`$a \\le b$` but a ≤ b");
  }
}
