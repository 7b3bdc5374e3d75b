package grundy.problem.description;

import grundy.problem.description.Rule.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Brings the values of a failing input nearer to 0, and its letters nearer to the first. */
record Lowering(Smallest smallest) {
  /** In a longer input, a few digits less are not worth the runs. */
  private static final int MOST_PARTS_ONE_BY_ONE = 1_000;

  private static final List<LongUnaryOperator> GUESSES =
      List.of(value -> 0, value -> 1, value -> -1, value -> 2, value -> 3, value -> -value);

  /** Changes all numbers at once, and then all values of each name. */
  boolean inGroups() throws InterruptedException {
    InputLayout layout = smallest.layout();
    Parts parts = layout.parts();
    Map<Integer, List<Integer>> names =
        free(layout)
            .boxed()
            .collect(
                Collectors.groupingBy(
                    part -> ((Value) parts.rule(part)).slot(), TreeMap::new, Collectors.toList()));
    boolean lowered = together(free(layout).filter(layout::isQuantity).toArray());
    for (List<Integer> group : names.values()) {
      lowered |=
          smallest.layout().parts().size() == parts.size()
              && together(group.stream().mapToInt(part -> part).toArray());
    }
    return lowered;
  }

  /** Lowers each value with all that equal it, and then alone. */
  boolean oneByOne() throws InterruptedException {
    if (smallest.layout().parts().size() > MOST_PARTS_ONE_BY_ONE) {
      return false;
    }
    boolean lowered = false;
    for (int part = 0; part < smallest.layout().parts().size() && !smallest.isSpent(); part++) {
      int[] equal = equalTo(part);
      lowered |= equal.length > 1 && equal[0] == part && lower(equal);
      lowered |= equalTo(part).length > 0 && lower(new int[] {part});
    }
    return lowered;
  }

  private boolean together(int[] group) throws InterruptedException {
    Parts start = smallest.layout().parts();
    if (group.length < 2) {
      return false;
    }
    long least = Arrays.stream(group).mapToLong(start::value).min().orElseThrow();
    return smallest.accepts(() -> new Edit(start).change(group, value -> 0))
        || smallest.accepts(() -> new Edit(start).sort(group))
        || smallest.accepts(() -> new Edit(start).rank(group, 0))
        || smallest.accepts(() -> new Edit(start).rank(group, 1))
        || smallest.accepts(() -> new Edit(start).change(group, value -> value - least))
        || smallest.accepts(() -> new Edit(start).change(group, value -> value - least + 1))
        || smallest.accepts(() -> new Edit(start).change(group, value -> value / 10))
        || smallest.accepts(() -> new Edit(start).change(group, value -> value / 2));
  }

  /** Tries the simplest values, and then halves the distance to a value that passes. */
  private boolean lower(int[] equal) throws InterruptedException {
    Parts start = smallest.layout().parts();
    long was = start.value(equal[0]);
    for (LongUnaryOperator guess : GUESSES) {
      if (smallest.accepts(() -> new Edit(start).change(equal, guess))) {
        return true;
      }
    }
    long passes = 0;
    long fails = was;
    for (long at = Range.middle(passes, fails);
        at != passes && at != fails;
        at = Range.middle(passes, fails)) {
      long next = at;
      if (smallest.accepts(() -> new Edit(start).change(equal, value -> next))) {
        fails = at;
      } else {
        passes = at;
      }
    }
    return fails != was;
  }

  /** The free values that are spelt as this one is, itself too. None if it is not free. */
  private int[] equalTo(int part) {
    InputLayout layout = smallest.layout();
    Parts parts = layout.parts();
    if (part >= parts.size() || !layout.isFree(part)) {
      return new int[0];
    }
    Spelling spelling = ((Value) parts.rule(part)).spelling();
    return free(layout)
        .filter(other -> parts.value(other) == parts.value(part))
        .filter(other -> ((Value) parts.rule(other)).spelling().equals(spelling))
        .toArray();
  }

  private static IntStream free(InputLayout layout) {
    return IntStream.range(0, layout.parts().size()).filter(layout::isFree);
  }
}
