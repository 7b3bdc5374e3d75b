package grundy.problem.guess;

import java.util.HashSet;
import java.util.Set;

/** Gives out names so that none hides another in reach. */
final class FreshNames {
  private final Set<String> taken = new HashSet<>();

  /** For a block, whose names are free again after it. */
  FreshNames inner() {
    FreshNames inner = new FreshNames();
    inner.taken.addAll(taken);
    return inner;
  }

  /** The first that is free of these names, which spaces separate, or else a numbered one. */
  String fresh(String preferred) {
    String[] choices = preferred.split(" ", -1);
    for (String name : choices) {
      if (taken.add(name)) {
        return name;
      }
    }
    int number = 2;
    while (!taken.add(choices[0] + number)) {
      number++;
    }
    return choices[0] + number;
  }
}
