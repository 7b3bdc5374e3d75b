package grundy.problem.explanation;

import java.util.List;

/**
 * A position and its winning move as bare numbers, whose meaning depends on the kind. Rows, columns
 * and indices count from 1, and the squares of a strip from 0.
 *
 * @param move empty when the first player has no winning move
 */
public record Picture(Kind kind, List<Long> position, List<Long> move) {
  /** What the numbers stand for. */
  public enum Kind {
    /** The sizes. A move is a pile's size before and after. */
    PILES,
    /** The heights. A move is a tower's height before and after, and how many towers it makes. */
    TOWERS,
    /** How many towers there are, and their one height. A move is as for {@link #TOWERS}. */
    EQUAL_TOWERS,
    /** The coins on each square. A move is a coin's square before and after. */
    STRIP,
    /** The x and y of each coin. A move is a coin's x and y before and after. */
    CHESSBOARD,
    /** A square of digits by rows. A move is the top, left, bottom and right of both halves. */
    DIGITS,
    /** Both ends of each edge. A move is the edge's end nearer the root, and its other end. */
    TREE,
    /**
     * How many vertices there are, the token's vertex, and both ends of each edge. A move is an
     * edge.
     */
    GRAPH,
    /** A and B of each index. A move is an index. */
    SCORES,
    /** How many powers of two there are. A move is an exponent, and 1 or -1 for its sign. */
    POWERS,
    /** The height of a tower. A move is the heights in the row that it is split into. */
    SPLIT
  }
}
