package grundy.classroom;

import grundy.classroom.assignment.Adjustment;
import grundy.classroom.assignment.Points;
import grundy.engine.judge.GradeResult;
import grundy.io.Words;
import grundy.problem.Headline;
import grundy.problem.Verdict;
import grundy.store.history.Attempt;
import grundy.view.html.Badge;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one person did on one problem, which is all of a result that stays in memory.
 *
 * @param problem its name
 * @param most the points of a full score
 * @param key names the whole result among the kept ones; empty if the problem was not handed in
 * @param verdict SKIPPED if there was nothing to grade
 * @param partial as in {@link Headline}
 * @param earned null where there is no mark: the files could not be read, or the judge failed
 * @param ran whether any case was run, so that there is a time
 * @param guess why the wrong program may have been graded; empty if there is no doubt
 * @param reused whether an earlier batch graded it
 * @param refuted what a search found against an accepted program
 */
public record Mark(
    String problem,
    BigDecimal most,
    String key,
    Verdict verdict,
    boolean partial,
    @Nullable BigDecimal earned,
    Adjustment adjustment,
    long passed,
    boolean ran,
    long cpuMillis,
    long memoryKib,
    String message,
    String guess,
    boolean reused,
    @Nullable Refutation refuted) {
  private static final int LONGEST_MESSAGE = 400;

  static Mark of(BatchSettings.Task task, KeyedResult graded, Adjustment adjustment) {
    BigDecimal most = task.entry().points();
    GradeResult result = graded.result();
    if (result == null) {
      return missing(task.problem().name(), most, adjustment, graded.guess());
    }
    return new Mark(
        task.problem().name(),
        most,
        graded.key(),
        result.verdict(),
        result.partial(),
        Points.earned(Points.share(result), most),
        adjustment,
        result.countPassed(),
        !result.cases().isEmpty() && result.verdict() != Verdict.JE,
        result.peakCpuMillis(),
        result.peakMemoryKib(),
        Words.abridge(result.message().replaceAll("\\s+", " "), LONGEST_MESSAGE),
        graded.guess(),
        graded.reused(),
        graded.refuted());
  }

  /** A hosted class's, without the figures and messages that only the whole result has. */
  static Mark of(String problem, BigDecimal most, @Nullable Attempt best, Adjustment adjustment) {
    return best == null
        ? missing(problem, most, adjustment, "")
        : new Mark(
            problem,
            most,
            Long.toString(best.id()),
            best.verdict(),
            best.verdict() == Verdict.AC && best.share() != 1,
            Points.earned(best.share(), most),
            adjustment,
            0,
            false,
            0,
            0,
            "",
            "",
            false,
            null);
  }

  private static Mark missing(
      String problem, BigDecimal most, Adjustment adjustment, String guess) {
    return new Mark(
        problem,
        most,
        "",
        Verdict.SKIPPED,
        false,
        BigDecimal.ZERO,
        adjustment,
        0,
        false,
        0,
        0,
        "No program for this problem was handed in.",
        guess,
        false,
        null);
  }

  /** After lateness and the teacher's word. */
  public @Nullable BigDecimal points() {
    return adjustment.points(earned);
  }

  /** How those came about; empty if neither played a part. */
  public String explanation() {
    return adjustment.explanation(earned);
  }

  public boolean isMissing() {
    return key.isEmpty();
  }

  public boolean accepted() {
    return verdict == Verdict.AC && !partial;
  }

  /** The verdict as the CSV and the JSON give it, where it may also be MISSING. */
  String code() {
    return isMissing() ? badge().code() : verdict.name();
  }

  /** False if the files could not be read, or the judge failed. */
  public boolean hasVerdict() {
    return isMissing() || isVerdict(verdict);
  }

  /** The verdict as a class's table shows it, where it may also be MISSING. */
  public Badge badge() {
    if (isMissing()) {
      return new Badge("MISSING", "Not handed in", "–", "quiet");
    }
    Badge usual = Badge.of(new Headline(verdict, partial));
    return verdict == Verdict.SKIPPED
        ? new Badge(usual.code(), "Not graded", usual.sign(), usual.tone())
        : usual;
  }

  /** The place of its verdict in their usual order. */
  int rank() {
    int place = isMissing() ? Verdict.values().length : List.of(Verdict.values()).indexOf(verdict);
    return accepted() ? place : place + 1;
  }

  /** False for the judge's fault, and where there was nothing to grade. */
  static boolean isVerdict(Verdict verdict) {
    return verdict != Verdict.JE && verdict != Verdict.SKIPPED;
  }
}
