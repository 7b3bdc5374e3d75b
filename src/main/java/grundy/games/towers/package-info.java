/** Towers of one height, each of which can be lowered to a divisor. */
@NullMarked
package grundy.games.towers;

import org.jspecify.annotations.NullMarked;
