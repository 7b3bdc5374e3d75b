/** Reads outputs line by line, and finds and quotes where two of them differ. */
@NullMarked
package grundy.problem.lines;

import org.jspecify.annotations.NullMarked;
