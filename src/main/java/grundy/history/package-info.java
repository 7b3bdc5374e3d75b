/**
 * Keeps every grading in one SQLite file, which any number of processes share. {@link
 * grundy.history.History} records and reads; {@link grundy.history.Backlog} holds the submissions
 * that a server has acknowledged and not yet graded.
 */
@NullMarked
package grundy.history;

import org.jspecify.annotations.NullMarked;
