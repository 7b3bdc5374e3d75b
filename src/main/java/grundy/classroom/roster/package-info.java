/** Works out who is in a download of submissions, and which source files are whose. */
@NullMarked
package grundy.classroom.roster;

import org.jspecify.annotations.NullMarked;
