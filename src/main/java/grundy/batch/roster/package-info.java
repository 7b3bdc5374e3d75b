/** Works out who is in a download of submissions, and which source files are whose. */
@NullMarked
package grundy.batch.roster;

import org.jspecify.annotations.NullMarked;
