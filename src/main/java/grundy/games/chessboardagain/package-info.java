/** Many coins that move like knights towards a corner. */
@NullMarked
package grundy.games.chessboardagain;

import org.jspecify.annotations.NullMarked;
