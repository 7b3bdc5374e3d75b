/**
 * Processes as the operating system shows them: starting, measuring and killing one, and what a
 * sandbox lets it see and call.
 */
@NullMarked
package grundy.engine.process;

import org.jspecify.annotations.NullMarked;
