/** What problems are built from. Each problem declares one {@link grundy.games.kit.Definition}. */
@NullMarked
package grundy.games.kit;

import org.jspecify.annotations.NullMarked;
