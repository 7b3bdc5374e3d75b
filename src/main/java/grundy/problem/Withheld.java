package grundy.problem;

import java.util.function.Function;

/**
 * What a package keeps for its judges.
 *
 * @param messages whether it has a validator, whose messages are for them
 * @param shown what a contestant sees of a case, by its name
 */
public record Withheld(boolean messages, Function<String, ShownFiles> shown) {}
