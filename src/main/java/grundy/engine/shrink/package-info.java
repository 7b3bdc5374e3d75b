/**
 * Makes a failing input smaller. It knows games only through their problem's {@link
 * grundy.problem.Shrinker}, and the program only through a {@link
 * grundy.engine.shrink.FailureCheck}.
 */
@NullMarked
package grundy.engine.shrink;

import org.jspecify.annotations.NullMarked;
