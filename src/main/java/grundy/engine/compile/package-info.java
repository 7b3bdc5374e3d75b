/**
 * Turns a user's files into a compiled program with an entry point.
 *
 * <p>{@link grundy.engine.compile.SubmissionReader} reads and decodes. {@link
 * grundy.engine.compile.SourceCompiler} sends the text to another JVM, which does all parsing and
 * compiling, since only a process can be stopped when a compiler hangs.
 */
@NullMarked
package grundy.engine.compile;

import org.jspecify.annotations.NullMarked;
