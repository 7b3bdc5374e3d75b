package grundy.store.history;

import grundy.problem.Verdict;
import java.time.Instant;

/**
 * A submission that has had a verdict, as far as marks need it.
 *
 * @param share the part of the problem's points that it earned; -1 if it has no mark, since the
 *     judge failed
 * @param afterSolution it was sent once the solution had been open, and the teacher has not counted
 *     it
 */
public record Attempt(
    long id, String problem, Instant at, Verdict verdict, double share, boolean afterSolution) {}
