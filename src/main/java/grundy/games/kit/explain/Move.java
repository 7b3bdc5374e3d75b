package grundy.games.kit.explain;

import java.util.List;

/**
 * A move that turns one part of a position into others.
 *
 * @param copies how many of each of {@code into} it leaves
 * @param words a command: "take 2 from a pile of 3"
 * @param numbers as in a {@link grundy.problem.explanation.Picture}
 */
public record Move<P>(P from, List<P> into, long copies, String words, List<Long> numbers) {}
