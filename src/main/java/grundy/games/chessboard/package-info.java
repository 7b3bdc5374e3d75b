/** The two games whose coins move like knights towards a corner. */
@NullMarked
package grundy.games.chessboard;

import org.jspecify.annotations.NullMarked;
