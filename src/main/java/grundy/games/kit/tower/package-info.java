/** The towers that three problems are played with. */
@NullMarked
package grundy.games.kit.tower;

import org.jspecify.annotations.NullMarked;
