/** The check of a reference against its rule model. */
@NullMarked
package grundy.games.model;

import org.jspecify.annotations.NullMarked;
