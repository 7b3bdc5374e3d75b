/** Steps that make numbers and rows smaller, from which shrinkers are built. */
@NullMarked
package grundy.games.kit.shrink;

import org.jspecify.annotations.NullMarked;
