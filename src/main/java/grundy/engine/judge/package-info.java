/**
 * Turns facts into verdicts. {@link grundy.engine.judge.CaseJudge} runs, classifies and compares
 * one input; {@link grundy.engine.judge.Judge} does so for all the cases of a problem, and names
 * none.
 */
@NullMarked
package grundy.engine.judge;

import org.jspecify.annotations.NullMarked;
