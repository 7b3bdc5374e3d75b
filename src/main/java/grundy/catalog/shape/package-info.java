/** The shapes that a game can have, each with its bounds, its reader and its text. */
@NullMarked
package grundy.catalog.shape;

import org.jspecify.annotations.NullMarked;
