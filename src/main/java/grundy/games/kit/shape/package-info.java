/** The shapes of game that several problems have, each with its text and its shrinker. */
@NullMarked
package grundy.games.kit.shape;

import org.jspecify.annotations.NullMarked;
