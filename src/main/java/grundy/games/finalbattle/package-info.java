/** A tower that is split again and again, at a price for the piece that is kept. */
@NullMarked
package grundy.games.finalbattle;

import org.jspecify.annotations.NullMarked;
