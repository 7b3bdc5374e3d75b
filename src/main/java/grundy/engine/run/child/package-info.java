/** The code that runs in the same JVM as a submission. At run time it needs the JDK alone. */
@NullMarked
package grundy.engine.run.child;

import org.jspecify.annotations.NullMarked;
