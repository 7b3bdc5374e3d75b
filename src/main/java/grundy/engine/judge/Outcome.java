package grundy.engine.judge;

import grundy.engine.compile.SourceMessage;
import grundy.engine.run.RunFacts;
import grundy.problem.Ruling;
import grundy.problem.Verdict;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one case, with the facts behind it.
 *
 * @param reason why it failed, as a clause; if it passed, a validator's remark or nothing
 * @param wrongLine the first wrong line of a wrong answer, from 0; otherwise -1
 * @param thrownAt the user's line, of an uncaught exception or of where time ran out
 * @param points the validator's own
 * @param conversation of an interactive or multi-pass problem, as in a {@link Transcript}
 * @param teamMessage the reason as a contestant may read it, where a validator gave one
 */
public record Outcome(
    Verdict verdict,
    String reason,
    RunFacts facts,
    int wrongLine,
    @Nullable SourceMessage thrownAt,
    Ruling.@Nullable Points points,
    @Nullable List<String> conversation,
    @Nullable String teamMessage) {

  private static final long SLOW_MILLIS = 1_000;

  static Outcome failed(
      Verdict verdict, String reason, RunFacts facts, @Nullable SourceMessage place) {
    return new Outcome(verdict, reason, facts, -1, place, null, null, null);
  }

  static Outcome of(Ruling ruling, RunFacts facts) {
    Verdict verdict = ruling.accepted() ? Verdict.AC : Verdict.WA;
    int wrongLine = ruling.accepted() ? -1 : ruling.line();
    return new Outcome(
        verdict,
        ruling.message(),
        facts,
        wrongLine,
        null,
        ruling.points(),
        null,
        ruling.teamMessage());
  }

  /** Whether it failed in a way that is slow to repeat. */
  boolean isCostly() {
    return verdict == Verdict.TLE
        || verdict == Verdict.MLE
        || verdict == Verdict.OLE
        || isSlowCrash();
  }

  /** A stack takes about as long to fill on any input, so an overflow always counts. */
  boolean isSlowCrash() {
    return verdict == Verdict.RE && (isSlow() || facts.overflowedStack());
  }

  boolean isSlow() {
    return facts.cpuMillis() > SLOW_MILLIS;
  }

  Outcome reworded(UnaryOperator<String> change) {
    return new Outcome(
        verdict,
        change.apply(reason),
        facts,
        wrongLine,
        thrownAt,
        points,
        conversation,
        teamMessage == null ? null : change.apply(teamMessage));
  }

  Outcome with(List<String> said) {
    return new Outcome(verdict, reason, facts, wrongLine, thrownAt, points, said, teamMessage);
  }
}
