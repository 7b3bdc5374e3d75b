/** Tables of small positions, and the periods that they show. */
@NullMarked
package grundy.catalog.chart;

import org.jspecify.annotations.NullMarked;
