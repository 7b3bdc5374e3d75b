/** What a contestant may see of a problem: its statement, samples and files. */
@NullMarked
package grundy.formats.statement;

import org.jspecify.annotations.NullMarked;
