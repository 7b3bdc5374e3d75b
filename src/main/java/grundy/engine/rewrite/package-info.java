/**
 * Rewrites a program's class files: for a shared JVM, for a machine without a sandbox, and for a
 * generator whose choices are recorded.
 */
@NullMarked
package grundy.engine.rewrite;

import org.jspecify.annotations.NullMarked;
