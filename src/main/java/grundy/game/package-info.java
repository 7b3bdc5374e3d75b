/** The theory: searches that solve a game from its moves alone. No I/O. */
@NullMarked
package grundy.game;

import org.jspecify.annotations.NullMarked;
