/** Coins on a row of squares, which move towards square 0. */
@NullMarked
package grundy.games.nimble;

import org.jspecify.annotations.NullMarked;
