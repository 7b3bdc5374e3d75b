/** Towers of any heights, each of which can be lowered to a divisor. */
@NullMarked
package grundy.games.towersrevisited;

import org.jspecify.annotations.NullMarked;
