package grundy.judge;

import grundy.problem.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Games;
import java.util.List;
import java.util.Optional;

/** Takes the failing game out of a failing input. */
final class Counterexamples {
  private static final int LONGEST_INPUT = 256 << 10;

  private Counterexamples() {}

  /** The game alone if it fails alone, else the whole input, unless that is too long to show. */
  static Optional<Counterexample> find(Failure failure, Optional<Games> games, Examiner examiner)
      throws InterruptedException {
    if (games.isPresent() && failure.game() >= 0) {
      Bytes input =
          games.get().write(List.of(games.get().gameAt(failure.data().input(), failure.game())));
      CaseData alone = new CaseData(input, games.get().solve(input));
      Outcome outcome = examiner.examine(alone);
      if (outcome.verdict() == Verdict.WA) {
        String actual = Transcripts.excerpt(outcome.facts().output(), 2_000);
        return Optional.of(
            new Counterexample(input.text(), alone.answer().text(), actual, failure.place()));
      }
    }
    String input = failure.data().input().head(LONGEST_INPUT + 1);
    if (input.length() > LONGEST_INPUT) {
      return Optional.empty();
    }
    String expected = Transcripts.excerpt(failure.data().answer(), LONGEST_INPUT);
    return Optional.of(new Counterexample(input, expected, failure.actual(), failure.source()));
  }
}
