package grundy.problem.description;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The values that a distinct row has not yet used, found at once even when few are left. */
final class FreeValues {
  /** From a used value to a higher one, with none free between them. */
  private final Map<Long, Long> skips = new HashMap<>();

  /** Takes the first free value from this one on, going round the range. */
  Optional<Long> take(long from, Range range) {
    return firstFree(from, range).or(() -> firstFree(range.low(), range))
        .map(free -> {
          skips.put(free, free + 1);
          return free;
        });
  }

  private Optional<Long> firstFree(long from, Range range) {
    long at = from;
    for (Long next = skips.get(at); next != null; next = skips.get(at)) {
      long further = skips.getOrDefault(next, next);
      skips.put(at, further);
      at = further;
    }
    return at >= from && at <= range.high() ? Optional.of(at) : Optional.empty();
  }
}
