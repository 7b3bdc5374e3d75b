package grundy.view.html;

import grundy.engine.judge.Counterexample;
import grundy.problem.Passage;
import grundy.problem.Verdict;
import grundy.view.svg.Drawing;
import java.util.List;
import java.util.Objects;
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

  record Row(List<String> cells) {}

  record Paragraph(String text, List<String> headings, List<Row> rows) {
    static Paragraph of(Passage passage) {
      List<List<String>> table = passage.table();
      return new Paragraph(
          passage.text(),
          table.isEmpty() ? List.of() : table.get(0),
          table.stream().skip(1).map(Row::new).toList());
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
        Html.clip(Objects.requireNonNullElse(example.explanation(), ""), 1_000),
        example.picture() == null ? null : Drawing.of(example.picture()),
        example.theory() == null
            ? List.of()
            : example.theory().stream().map(Paragraph::of).toList());
  }

  boolean hasTheory() {
    return !theory.isEmpty();
  }
}
