package grundy.mutation;

/**
 * A reference with one mechanical change.
 *
 * @param change the line's number, and the line as it reads after the change
 */
record Mutant(String change, String source) {}
