/** The command line: a thin front end that wires the other packages together. */
@NullMarked
package grundy.cli;

import org.jspecify.annotations.NullMarked;
