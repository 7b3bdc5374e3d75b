/**
 * Grades a class. {@code roster} says whose files are whose; each person is graded on one core, and
 * the result goes to disk at once. Only a small {@code Mark} for each stays in memory, and the
 * class's files are written from those and from the kept results when all are done.
 */
@NullMarked
package grundy.classroom;

import org.jspecify.annotations.NullMarked;
