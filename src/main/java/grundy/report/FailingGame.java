package grundy.report;

import grundy.judge.Counterexample;

/** The counterexample, for the partial {@code report/game}. */
record FailingGame(String origin, Excerpt input, Comparison comparison) {
  static FailingGame of(Counterexample example) {
    return new FailingGame(
        Html.clip(example.origin(), 600),
        Excerpt.of(example.input(), 20_000),
        Comparison.ofOutputs(example.expected(), example.actual(), 20_000));
  }
}
