/** Tables of small positions, and the periods that they show. */
@NullMarked
package grundy.games.kit.chart;

import org.jspecify.annotations.NullMarked;
