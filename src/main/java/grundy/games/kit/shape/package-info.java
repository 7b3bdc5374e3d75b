/** The shapes of game that several problems have, each with its reader and its text. */
@NullMarked
package grundy.games.kit.shape;

import org.jspecify.annotations.NullMarked;
