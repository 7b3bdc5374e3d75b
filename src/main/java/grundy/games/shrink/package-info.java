/** The steps that make a game of each shape smaller. */
@NullMarked
package grundy.games.shrink;

import org.jspecify.annotations.NullMarked;
