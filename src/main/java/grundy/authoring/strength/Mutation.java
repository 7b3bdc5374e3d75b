package grundy.authoring.strength;

/**
 * One mechanical change of a source.
 *
 * @param before the line as it was
 * @param after the line as it reads with the change
 * @param source the whole changed text
 */
record Mutation(Kind kind, int line, String before, String after, String source) {
  /** What was changed. */
  enum Kind {
    OVERFLOW,
    VALUE,
    COMPARISON,
    STATEMENT,
    OPERATOR
  }
}
