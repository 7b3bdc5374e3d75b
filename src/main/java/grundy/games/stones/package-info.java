/** One heap, from which a move takes 2, 3 or 5 stones. */
@NullMarked
package grundy.games.stones;

import org.jspecify.annotations.NullMarked;
