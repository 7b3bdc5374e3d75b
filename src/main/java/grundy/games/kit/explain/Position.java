package grundy.games.kit.explain;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How many there are of each part, in the order in which the parts first came. */
public record Position<P>(Map<P, Long> counts) {
  public static <P> Position<P> of(List<P> parts) {
    Map<P, Long> counts = new LinkedHashMap<>();
    parts.forEach(part -> counts.merge(part, 1L, Long::sum));
    return new Position<>(counts);
  }

  public long count(P part) {
    return counts.getOrDefault(part, 0L);
  }

  public long size() {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }

  public Position<P> after(Move<P> move) {
    return after(move, 1);
  }

  /** The position once the move has been made on so many equal parts. */
  Position<P> after(Move<P> move, long times) {
    Map<P, Long> next = new LinkedHashMap<>(counts);
    next.merge(move.from(), -times, Long::sum);
    next.remove(move.from(), 0L);
    move.into().forEach(part -> next.merge(part, times * move.copies(), Long::sum));
    return new Position<>(next);
  }
}
