package grundy.engine.shrink;

import static grundy.engine.shrink.ChoiceSearch.without;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Lowers a count, and removes as many of the items that it counts. A choice is a count if lowering
 * it makes some site draw less often, or from a narrower range. Those sites draw the items.
 */
final class CountSteps {
  /** A site is taken for no count once so many of its choices were none. */
  private static final int MAX_MISSES = 2;

  private static final int MAX_PIVOTS = 32;

  /**
   * One site's choices from the count to its next use, and how many fewer the lower count takes.
   */
  private record Items(List<Integer> places, int lost) {}

  private final ChoiceSearch search;
  private final Set<Integer> countSites = new HashSet<>();

  CountSteps(ChoiceSearch search) {
    this.search = search;
  }

  boolean isCount(RandomChoice choice) {
    return countSites.contains(choice.site());
  }

  void run() throws InterruptedException {
    Map<Integer, Integer> misses = new HashMap<>();
    for (int at = 0; at < search.choices().size() && search.hasBudget(); at++) {
      RandomChoice choice = search.choices().get(at);
      if (choice.value() > 0
          && (isCount(choice) || misses.merge(choice.site(), 1, Integer::sum) <= MAX_MISSES)) {
        lower(at);
      }
    }
  }

  /** By all of it, and then by ever smaller steps. */
  private void lower(int at) throws InterruptedException {
    RandomChoice count = search.choices().get(at);
    for (long by = count.value(); by > 0 && search.hasBudget(); ) {
      RandomChoice lower = count.with(count.value() - by);
      List<RandomChoice> lowered = search.changed(List.of(at), unused -> lower);
      Optional<Recording> run = search.replay(lowered);
      List<Items> items = run.map(each -> itemsAfter(at, each)).orElse(List.of());
      boolean narrows =
          run.isPresent() && !ranges(search.choices()).equals(ranges(run.get().choices()));
      if (run.isEmpty()) {
        by /= 2;
      } else if (items.isEmpty()
          && !narrows
          && InputSize.of(run.get().input()).tokens() >= search.size().tokens()) {
        // Of a remainder, such as nextInt() % 50, only the step of 1 is sure to be lower.
        by = by > 1 && lower.value() > 0 ? 1 : 0;
      } else {
        countSites.add(count.site());
        if (search.keep(run.get()) || remove(lowered, items, by, narrows)) {
          count = at < search.choices().size() ? search.choices().get(at) : count.with(0);
          by = Math.min(by, count.value());
        } else {
          by /= 2;
        }
      }
    }
  }

  private boolean remove(List<RandomChoice> lowered, List<Items> items, long by, boolean narrows)
      throws InterruptedException {
    if (items.isEmpty()) {
      // Items that take no draw, such as vertices, are removed by renumbering the rest.
      for (int step = 0; narrows && step < MAX_PIVOTS && step * by <= highest(lowered); step++) {
        if (search.attempt(lowered, step * by)) {
          return true;
        }
      }
      return false;
    }
    Items first = items.get(0);
    int last = first.places().size() - first.lost();
    for (int start = 0;
        start < first.places().size() && search.hasBudget();
        start += first.lost()) {
      int from = Math.min(start, last);
      for (Set<Integer> removed : List.of(block(items, from), inEachLoop(items, from))) {
        List<RandomChoice> rest = without(lowered, removed::contains);
        if ((narrows && search.attempt(rest, from)) || search.attempt(rest)) {
          return true;
        }
      }
    }
    return removeColumns(lowered, first, by);
  }

  /** Every choice from one item's start to another's, which suits items that vary in length. */
  private static Set<Integer> block(List<Items> items, int from) {
    List<Integer> starts = items.get(0).places();
    int to = from + items.get(0).lost();
    int end =
        to < starts.size()
            ? starts.get(to)
            : 1
                + items.stream()
                    .mapToInt(each -> Collections.max(each.places()))
                    .max()
                    .orElseThrow();
    return IntStream.range(starts.get(from), end).boxed().collect(Collectors.toSet());
  }

  /** The same items at each site, which suits lists that are drawn one after another. */
  private static Set<Integer> inEachLoop(List<Items> items, int from) {
    Set<Integer> removed = new HashSet<>();
    for (Items each : items) {
      long start = (long) from * each.lost() / items.get(0).lost();
      int bounded = (int) Math.min(start, each.places().size() - each.lost());
      removed.addAll(each.places().subList(bounded, bounded + each.lost()));
    }
    return removed;
  }

  /** Where the count is a grid's width its items are columns, and in a square one rows as well. */
  private boolean removeColumns(List<RandomChoice> lowered, Items grid, long by)
      throws InterruptedException {
    List<Integer> cells = grid.places();
    long side = Math.round(Math.sqrt(cells.size()));
    boolean square =
        by < side && side * side == cells.size() && grid.lost() == by * (2 * side - by);
    long rows = square ? side : grid.lost() / by;
    if (rows < 2 || cells.size() % rows != 0) {
      return false;
    }
    long width = cells.size() / rows;
    for (long band = 0; band * by < width && search.hasBudget(); band++) {
      Set<Integer> removed = new HashSet<>();
      for (int cell = 0; cell < cells.size(); cell++) {
        if (cell % width / by == band || (square && cell / width / by == band)) {
          removed.add(cells.get(cell));
        }
      }
      if (search.attempt(without(lowered, removed::contains))) {
        return true;
      }
    }
    return false;
  }

  /** The sites that the run drew from less often, in the order of their first use. */
  private List<Items> itemsAfter(int count, Recording run) {
    List<RandomChoice> choices = search.choices();
    Map<Integer, Integer> lost = new HashMap<>();
    choices.forEach(each -> lost.merge(each.site(), 1, Integer::sum));
    run.choices().forEach(each -> lost.merge(each.site(), -1, Integer::sum));
    Map<Integer, List<Integer>> places = new LinkedHashMap<>();
    int own = choices.get(count).site();
    for (int at = count + 1; at < choices.size() && choices.get(at).site() != own; at++) {
      places.computeIfAbsent(choices.get(at).site(), site -> new ArrayList<>()).add(at);
    }
    List<Items> items = new ArrayList<>();
    places.forEach(
        (site, all) -> items.add(new Items(all, Math.min(all.size(), lost.getOrDefault(site, 0)))));
    items.removeIf(each -> each.lost() <= 0);
    return items;
  }

  private static Map<Integer, Set<Long>> ranges(List<RandomChoice> choices) {
    return choices.stream()
        .collect(
            Collectors.groupingBy(
                RandomChoice::site, Collectors.mapping(RandomChoice::range, Collectors.toSet())));
  }

  private static long highest(List<RandomChoice> choices) {
    return choices.stream().mapToLong(RandomChoice::value).max().orElse(0);
  }
}
