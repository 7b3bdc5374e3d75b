/**
 * Keeps every grading in one SQLite file, which any number of processes share. {@link
 * grundy.store.history.History} records and reads; {@link grundy.store.history.SubmissionQueue}
 * holds the submissions that a server has acknowledged and not yet graded.
 */
@NullMarked
package grundy.store.history;

import org.jspecify.annotations.NullMarked;
