/**
 * An assignment as the teacher wrote it: its file, its seed, its class, and what it hides from
 * students.
 */
@NullMarked
package grundy.classroom.assignment;

import org.jspecify.annotations.NullMarked;
