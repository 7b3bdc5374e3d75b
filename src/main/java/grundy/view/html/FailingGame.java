package grundy.view.html;

import grundy.engine.judge.Counterexample;
import grundy.problem.Verdict;
import grundy.problem.explanation.Passage;
import grundy.view.svg.Drawing;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The counterexample, for the partial {@code report/game}. The theory and the drawing need no
 * clipping: the judge made them, and has abridged them already.
 */
record FailingGame(
    String origin,
    Excerpt input,
    OutputDiff comparison,
    String explanation,
    @Nullable Drawing drawing,
    List<Paragraph> theory) {

  private static final Pattern EXPONENT = Pattern.compile("\\^(\\d+|[in]\\b)");
  private static final String PLAIN = "0123456789in";
  private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁱⁿ";

  record Row(List<String> cells) {}

  record Paragraph(String text, List<String> headings, List<Row> rows) {
    static Paragraph of(Passage passage) {
      List<List<String>> table = passage.table();
      return new Paragraph(
          raised(passage.text()),
          table.isEmpty() ? List.of() : table.get(0).stream().map(FailingGame::raised).toList(),
          table.stream()
              .skip(1)
              .map(cells -> new Row(cells.stream().map(FailingGame::raised).toList()))
              .toList());
    }

    boolean hasTable() {
      return !rows.isEmpty();
    }
  }

  static FailingGame of(Counterexample example, Verdict verdict) {
    return new FailingGame(
        Html.clip(example.origin(), 600),
        Excerpt.of(example.input(), 20_000),
        OutputDiff.ofOutputs(example.expected(), example.actual(), verdict),
        Html.clip(raised(Objects.requireNonNullElse(example.explanation(), "")), 1_000),
        example.picture() == null ? null : Drawing.of(example.picture()),
        example.theory() == null
            ? List.of()
            : example.theory().stream().map(Paragraph::of).toList());
  }

  /** The judge writes 2^10 for a terminal. A page can raise the exponent. */
  private static String raised(String text) {
    return EXPONENT
        .matcher(text)
        .replaceAll(
            power ->
                power
                    .group(1)
                    .chars()
                    .mapToObj(sign -> "" + RAISED.charAt(PLAIN.indexOf(sign)))
                    .collect(Collectors.joining()));
  }

  boolean hasTheory() {
    return !theory.isEmpty();
  }
}
