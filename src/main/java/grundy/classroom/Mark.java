package grundy.classroom;

import grundy.classroom.roster.Person;
import grundy.engine.judge.GradeResult;
import grundy.io.Words;
import grundy.problem.Verdict;

/**
 * One row of the class's table, which is all of a result that stays in memory.
 *
 * @param report its path from the output folder
 * @param key names the whole result among the kept ones
 * @param verdict SKIPPED if there was nothing to grade
 * @param ran whether any case was run, so that there is a time
 * @param reused whether an earlier batch graded it
 */
public record Mark(
    Person person,
    String report,
    String key,
    Verdict verdict,
    long passed,
    boolean ran,
    long cpuMillis,
    long memoryKib,
    String message,
    boolean reused) {
  private static final int LONGEST_MESSAGE = 400;

  static Mark of(Person person, String report, PersonGrader.Graded graded) {
    GradeResult result = graded.result();
    return new Mark(
        person,
        report,
        graded.key(),
        result.verdict(),
        result.countPassed(),
        !result.cases().isEmpty() && result.verdict() != Verdict.JE,
        result.peakCpuMillis(),
        result.peakMemoryKib(),
        Words.abridge(result.message().replaceAll("\\s+", " "), LONGEST_MESSAGE),
        graded.reused());
  }

  /** False if there was nothing to grade, or the judge failed: then the passes are no mark. */
  public boolean hasVerdict() {
    return KeptResults.isVerdict(verdict);
  }
}
