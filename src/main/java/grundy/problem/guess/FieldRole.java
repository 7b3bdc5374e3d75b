package grundy.problem.guess;

import grundy.problem.guess.Count.Formula;
import java.util.List;

/** What later parts do with a field. */
enum FieldRole {
  /** Counts tests, which have nothing to do with their number. */
  TESTS,
  /** Counts lines of several numbers, such as edges or queries. */
  RECORDS,
  /** Counts a row, a word, a grid's lines or a tree's vertices: indices may point into it. */
  SIZE,
  /** Counts nothing, but may be a limit on later values. */
  LIMIT,
  VALUE;

  boolean counts() {
    return this == TESTS || this == RECORDS || this == SIZE;
  }

  /** The role that the first of these parts to use the slot gives it. */
  static FieldRole of(int slot, List<Part> parts, Reading reading) {
    for (Part part : parts) {
      FieldRole role = LIMIT;
      if (part instanceof Part.Repeat repeat) {
        role = repeat.count().uses(slot) ? ofCount(repeat) : of(slot, repeat.body(), reading);
      } else if (part instanceof Part.Line line) {
        boolean sized =
            line.row() != null
                ? line.row().uses(slot)
                : line.fields() == 1 && isLength(slot, reading.seenBy(line));
        role = sized ? SIZE : LIMIT;
      }
      if (role.counts()) {
        return role;
      }
    }
    return LIMIT;
  }

  private static FieldRole ofCount(Part.Repeat repeat) {
    Part first = repeat.body().get(0);
    if (repeat.body().size() > 1) {
      return TESTS;
    }
    boolean records =
        first instanceof Part.Kinds || (first instanceof Part.Line line && line.fields() > 1);
    return records && !repeat.count().is(Formula.ONE_FEWER) ? RECORDS : SIZE;
  }

  private static boolean isLength(int slot, List<Reading.Seen> lines) {
    Column words = Column.field(lines, 0);
    return !words.all(word -> word.token().length() == 1)
        && words.all(
            word -> slot < word.seen().scope().length && word.token().length() == word.field(slot));
  }
}
