package grundy.authoring.strength;

/**
 * One mechanical change of a source.
 *
 * @param source the whole changed text
 */
record Mutation(Kind kind, StrengthReport.Change change, String source) {
  /** What was changed. */
  enum Kind {
    OVERFLOW,
    VALUE,
    COMPARISON,
    STATEMENT,
    OPERATOR
  }
}
