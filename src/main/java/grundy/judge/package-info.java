/**
 * Turns facts into verdicts. {@link grundy.judge.Examiner} runs, classifies and compares one input;
 * {@link grundy.judge.Judge} does so for all the cases of a problem, and names none.
 */
@NullMarked
package grundy.judge;

import org.jspecify.annotations.NullMarked;
