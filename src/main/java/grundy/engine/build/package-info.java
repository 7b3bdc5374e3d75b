/**
 * Builds an author's programs, in Java, C, C++ or Python or by their own scripts, into {@link
 * grundy.engine.run.Executable}s. Compilers and scripts are confined as submissions are.
 */
@NullMarked
package grundy.engine.build;

import org.jspecify.annotations.NullMarked;
