package grundy.store.history;

import grundy.problem.Verdict;
import java.time.Instant;

/**
 * A submission that has had a verdict, as far as marks need it.
 *
 * @param share the part of the problem's points that it earned; -1 if the judge has only ever
 *     failed on it
 */
public record Attempt(long id, String problem, Instant at, Verdict verdict, double share) {}
