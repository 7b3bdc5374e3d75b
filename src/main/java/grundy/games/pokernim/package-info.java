/** Nim in which a move may also add chips, a limited number of times. */
@NullMarked
package grundy.games.pokernim;

import org.jspecify.annotations.NullMarked;
