/**
 * The few classes that call JUnit. They are loaded with it, beside a submission, and never by the
 * judge. None may have a nested class, since {@code TestFramework} lists their files.
 */
@NullMarked
package grundy.engine.run.junit;

import org.jspecify.annotations.NullMarked;
