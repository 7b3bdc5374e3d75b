/** Seeded generators, and the families of games that several problems share. */
@NullMarked
package grundy.games.kit.family;

import org.jspecify.annotations.NullMarked;
