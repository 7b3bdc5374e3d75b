/** The chessboard that two problems are played on. */
@NullMarked
package grundy.games.kit.board;

import org.jspecify.annotations.NullMarked;
