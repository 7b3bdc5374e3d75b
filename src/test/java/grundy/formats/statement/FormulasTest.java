package grundy.formats.statement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.commonmark.renderer.text.TextContentRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulasTest {
  private final Formulas formulas = new Formulas();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "So $a \\not= b$ and $a_1 * b_2$. | a \\not= b;a_1 * b_2",
        "Given $$$n$$$ and $$$$$$n^2$$$$$$ or $$x$$. | n;n^2;x",
        "It costs $5 and there are $n$ of them. | n",
        "It costs $5, ($n$ times). | n",
        "From $5-$10, or US$ 3 for $k$. | k",
        "Either 5$ or 6$. |",
        "The $2$nd of $10 ^ 9$, $1 \\le n$, $2 n$ and $ x $. | 2;10 ^ 9;1 \\le n;2 n;x",
        "A \\$ sign, a lone $ and $x$, `$y$` and $\\$5$. | x;\\$5",
        "See \\[1\\], \\(a\\) and \\[b^2\\]. | a;b^2"
      })
  void aFormulaIsFoundAndAPriceStaysAPrice(String markdown, String wanted) {
    formulas.takeOut(markdown, /* markdown= */ true);

    assertThat(
            formulas.all().stream()
                .map(each -> each.tex().strip())
                .collect(Collectors.joining(";")))
        .isEqualTo(Objects.toString(wanted, ""));
  }

  @Test
  void aSignThatNothingClosesIsText() {
    String text = "$x " + "word ".repeat(5_000) + "\n\n```\n$a$\n```\n`" + "y".repeat(5_000);

    assertThat(formulas.takeOut(text, /* markdown= */ true)).isEqualTo(text);
  }

  @Test
  void latexKeepsItsFormulasAndItsCodeAsTheyAre() {
    String markdown =
        Latex.toMarkdown(
            """
            \\problemname{Sum} % $gone$
            \\section*{Input}
            ``Two'' numbers, $a' -- b \\\\ c$ for \\$5\\ldots
            \\begin{align*} x &= 1 \\end{align*}
            \\begin{verbatim}
            a_{1} % b
            \\end{verbatim}
            """,
            formulas);

    assertThat(
            StatementHtml.of(
                new Statement("", markdown, formulas.all(), Map.of(), List.of()), name -> name))
        .contains(
            "<h2>Input</h2>",
            "“Two” numbers",
            "data-tex=\"a' -- b \\\\ c\"",
            "for $5…",
            "formula display",
            "x &amp;= 1",
            "a_{1} % b")
        .doesNotContain("gone", "Sum");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '"',
      textBlock =
          """
          10\\textsuperscript{9}                                   @ 10${}^{\\text{9}}$
          \\phantom{99}1 \\multirow{2}{*}{3} \\textcolor{red}{x}   @ 1 3 x
          \\verb|a%b$*| \\texttt{--} \\textbackslash{}n            @ a%b$* -- \\n
          is \\sout{not} \\~{}                                   @ is [struck out: not] ~
          $\\verb|.| i\\textsuperscript{th}$                       @ $\\verb|.| i\\textsuperscript{th}$
          \\SI{30}{\\percent} \\url{a.org/x_%20~}                  @ 30\u00a0% a.org/x_%20~
          \\item[\\texttt{+ x}] adds                               @ - + x  adds
          a\\iffalse old \\fi b\\begin{comment}old\\end{comment}   @ a b
          \\SI{5}{\\kilo\\metre\\per\\hour}                        @ 5\u00a0kilometre/hour
          \\newcommand{\\m}{10^5}\\def\\t#1{\\m #1}$n \\le \\t{x}$ @ $n \\le {{10^5} x}$
          \\def\\loop{\\loop}a\\loop                               @ a
          """)
  void latexKeepsItsMeaning(String latex, String shown) {
    String markdown = Latex.toMarkdown(latex, formulas);
    Statement statement = new Statement("", markdown, formulas.all(), Map.of(), List.of());
    String text = TextContentRenderer.builder().build().render(Statement.PARSER.parse(markdown));

    assertThat(statement.withFormulas(text, formula -> "$" + formula.tex() + "$")).isEqualTo(shown);
  }

  @Test
  void latexsListsKeepTheirNumbers() {
    String markdown =
        Latex.toMarkdown(
            """
            \\begin{enumerate}\\setcounter{enumi}{-1}
              \\item ask
              \\item add \\begin{enumerate}[(a)]\\item left \\item[$-$] right\\end{enumerate}
            \\end{enumerate}
            """,
            formulas);

    assertThat(markdown.lines().map(String::stripTrailing).filter(line -> !line.isEmpty()))
        .containsExactly("0. ask", "1. add", "   - (a) left", "   - GRUNDYFORMULA0X  right");
  }

  @Test
  void latexReadsItsInputsButForThoseInComments() {
    Map<String, String> files = Map.of("limits.tex", "$n < 9$ \\input{more.tex}", "more.tex", "x");

    assertThat(
            LatexSource.withInputs(
                "\\input{limits}\\input{lost} % \\input{more}",
                name -> Optional.ofNullable(files.get(name))))
        .isEqualTo("$n < 9$ x\n\n\\input{lost} % \\input{more}");
  }

  @Test
  void aFormulaCannotBreakOutOfATag() {
    String markdown =
        formulas.takeOut("[a](x \"$\"onclick=\"<b>$\")\n\n    $c$", /* markdown= */ true);

    assertThat(
            StatementHtml.of(
                new Statement("", markdown, formulas.all(), Map.of(), List.of()), name -> name))
        .contains("title=\"$&quot;onclick=&quot;&lt;b&gt;$\"", "<code>$c$")
        .doesNotContain("<span");
  }
}
