/** Seeded generators, and the families of games that several problems share. */
@NullMarked
package grundy.catalog.family;

import org.jspecify.annotations.NullMarked;
