/**
 * Finds programs that are alike in what few others share. Each becomes a stream of tokens that
 * renaming and reformatting leave as it is, and then a set of fingerprints, by winnowing. The
 * result is evidence for a teacher to read, and decides nothing.
 */
@NullMarked
package grundy.classroom.copies;

import org.jspecify.annotations.NullMarked;
