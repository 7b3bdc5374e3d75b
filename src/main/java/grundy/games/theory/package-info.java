/** The theory: searches that solve a game from its moves alone. No I/O. */
@NullMarked
package grundy.games.theory;

import org.jspecify.annotations.NullMarked;
