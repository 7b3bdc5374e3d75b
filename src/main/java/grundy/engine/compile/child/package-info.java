/**
 * The compiler's own JVM. {@code CompilerMain} serves requests and enforces the limits, and {@code
 * Build} compiles one submission, adapting a copy of its text within lines and trying again.
 */
@NullMarked
package grundy.engine.compile.child;

import org.jspecify.annotations.NullMarked;
