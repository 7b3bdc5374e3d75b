/**
 * Finds the program for a problem among files that hold other things too: solutions to other
 * problems, scratch files and older copies. It goes by names, then by the samples, and never by a
 * hidden case.
 */
@NullMarked
package grundy.engine.match;

import org.jspecify.annotations.NullMarked;
