package grundy.judge;

/**
 * A valid input on which the submission fails, as small as the judge could make it.
 *
 * @param actual what it printed
 * @param origin where it came from: "game 7 of 100 in case small-03"
 */
public record Counterexample(String input, String expected, String actual, String origin) {}
