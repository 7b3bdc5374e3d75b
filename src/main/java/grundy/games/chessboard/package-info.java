/** One coin that moves like a knight towards a corner. */
@NullMarked
package grundy.games.chessboard;

import org.jspecify.annotations.NullMarked;
