package grundy.problem.explanation;

import java.util.List;

/**
 * Who wins one game, and why.
 *
 * @param answer the line that a right solution prints
 * @param summary the position and a winning move, or why there is none; it gives no method away
 * @param theory the method at work on this game, which spoils the problem
 */
public record Explanation(String answer, String summary, List<Passage> theory, Picture picture) {}
