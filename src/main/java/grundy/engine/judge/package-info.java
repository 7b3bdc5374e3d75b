/**
 * Turns the facts of runs into verdicts, and names no problem.
 *
 * <ul>
 *   <li>{@link grundy.engine.judge.Classifier} gives a run MLE, TLE, OLE or RE.
 *   <li>{@link grundy.engine.judge.CaseJudge} asks the checker about any other run: AC or WA.
 *   <li>{@link grundy.engine.judge.Judge} gives the submission the verdict of its first failure.
 *   <li>{@link grundy.engine.judge.ActiveJob} gives CE, and JE for a fault of the judge.
 * </ul>
 */
@NullMarked
package grundy.engine.judge;

import org.jspecify.annotations.NullMarked;
