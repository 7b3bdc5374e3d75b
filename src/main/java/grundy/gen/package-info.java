/** Writes generated inputs and their answers as folders that other judges read. */
@NullMarked
package grundy.gen;

import org.jspecify.annotations.NullMarked;
