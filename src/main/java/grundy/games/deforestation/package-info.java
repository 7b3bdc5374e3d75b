/** A rooted tree whose edges are cut, with all that hangs from them. */
@NullMarked
package grundy.games.deforestation;

import org.jspecify.annotations.NullMarked;
