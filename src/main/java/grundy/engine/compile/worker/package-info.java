/**
 * The compiler's own JVM. {@code Worker} serves requests and enforces the limits, and {@code Build}
 * compiles one submission, adapting a copy of its text within lines and trying again.
 */
@NullMarked
package grundy.engine.compile.worker;

import org.jspecify.annotations.NullMarked;
