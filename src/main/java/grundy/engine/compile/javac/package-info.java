/** The JDK's compiler as the compiler's JVM uses it: drafts in, trees, errors and classes out. */
@NullMarked
package grundy.engine.compile.javac;

import org.jspecify.annotations.NullMarked;
