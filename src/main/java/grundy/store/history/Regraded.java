package grundy.store.history;

import java.time.Instant;

/**
 * What one regrading did to one submission. The shares are as in an {@link Attempt}.
 *
 * @param begun the same for all of that regrading's submissions
 */
public record Regraded(long id, Instant begun, double oldShare, double newShare) {}
