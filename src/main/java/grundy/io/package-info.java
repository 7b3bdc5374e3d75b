/**
 * Plumbing that knows nothing of judging: bytes, text, JSON, whole-file writes, digests, and the
 * two ways to fail without a verdict.
 */
@NullMarked
package grundy.io;

import org.jspecify.annotations.NullMarked;
