/** The flags that several commands share, and the problems, inputs and programs that they name. */
@NullMarked
package grundy.cli.options;

import org.jspecify.annotations.NullMarked;
