package grundy.problem.description;

import java.util.ArrayList;
import java.util.List;

/**
 * Places that can be dropped: those of a count in an input, or of a series that has none.
 *
 * @param count the part that says how many there are, or {@link Layout#NONE}
 * @param least how few there may be, as far as is known without the other values
 * @param series the parts that have an item for each place
 * @param indices the values that are bounded by the count, and so may name a place
 */
record Dimension(int count, long size, long least, List<Integer> series, List<Integer> indices) {
  Dimension(int count, long size, long least) {
    this(count, size, least, new ArrayList<>(), new ArrayList<>());
  }
}
