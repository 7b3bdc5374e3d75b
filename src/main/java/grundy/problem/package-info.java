/** What a problem is: limits, cases, a checker, and the abilities that only some problems have. */
@NullMarked
package grundy.problem;

import org.jspecify.annotations.NullMarked;
