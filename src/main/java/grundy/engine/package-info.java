/** Grades a job: compile, run, judge. It never names a problem. */
@NullMarked
package grundy.engine;

import org.jspecify.annotations.NullMarked;
