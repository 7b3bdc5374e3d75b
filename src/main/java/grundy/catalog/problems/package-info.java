/** One unit a problem: its bounds, its function, its families and its rule model. */
@NullMarked
package grundy.catalog.problems;

import org.jspecify.annotations.NullMarked;
