package grundy.problem.guess;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A piece of an input's layout, which says where values stand but not what they may be. Parts are
 * told apart by identity. The fields in reach of one are its scope, and are known by their slot.
 */
sealed interface Part {
  /** A line of single fields, and after them perhaps a row of values. */
  record Line(int fields, @Nullable Count row) implements Part {}

  /** A line of any number of words. */
  record Sentence() implements Part {}

  /** A line whose first token decides how many follow, as in queries of several kinds. */
  record Kinds() implements Part {}

  record Repeat(Count count, List<Part> body) implements Part {}

  /**
   * The rest of a block, which the search has yet to decide.
   *
   * @param depth how many repeats are around it
   * @param before how many parts of its block come before it
   * @param used a bit for each slot that already counts something
   */
  record Gap(int depth, int before, long used) implements Part {}
}
