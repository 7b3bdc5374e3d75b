/** Token on a Graph, the one problem whose play can go on for ever. */
@NullMarked
package grundy.games.token;

import org.jspecify.annotations.NullMarked;
