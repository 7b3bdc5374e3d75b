package grundy.problem;

/**
 * The first place where an output is wrong.
 *
 * @param answerIndex how many non-blank lines were right before it
 * @param message what differs, as a clause: "expected First, but it printed Second"
 */
public record Mismatch(int answerIndex, String message) {}
