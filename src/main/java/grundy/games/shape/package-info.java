/** The shapes that a game can have, each with its bounds, its reader and its text. */
@NullMarked
package grundy.games.shape;

import org.jspecify.annotations.NullMarked;
