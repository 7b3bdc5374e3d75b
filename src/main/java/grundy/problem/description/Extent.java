package grundy.problem.description;

import grundy.io.Words;
import grundy.problem.description.Rule.Series;
import grundy.problem.description.Rule.Value;

/** Finds how large an input can be without writing one, by following one round of each series. */
final class Extent {
  private final long[] slots;
  private final Narrowing narrowing;

  /** The largest values so far break a rule, so what follows from them shows nothing. */
  private boolean impossible;

  private Extent(Grammar grammar, Roles roles) {
    slots = new long[grammar.slots()];
    narrowing = new Narrowing(roles, slots);
  }

  static void refuseHuge(Grammar grammar, Roles roles) {
    new Extent(grammar, roles).follow(grammar.root(), 1);
  }

  private void follow(Rule rule, double turns) {
    if (impossible) {
      return;
    } else if (rule instanceof Value value) {
      largest(value, turns);
    } else if (rule instanceof Series series) {
      long length = largest(series.length(), turns);
      double items = turns * (double) length;
      if (!impossible && items > Grammar.MOST_VALUES) {
        throw series
            .source()
            .mistake(
                "this can have more than %s values in all; lower its count, or bound the total as in sum n <= 2*10^5"
                    .formatted(Words.number(Grammar.MOST_VALUES)));
      }
      slots[series.place()] = length / 2 + 1;
      if (length > 0) {
        follow(series.item(), items);
      }
    } else {
      rule.children().forEach(child -> follow(child, turns));
    }
  }

  private long largest(Value rule, double turns) {
    Range range = narrowing.range(rule, turns, false);
    long value = narrowing.aligned(rule, range.high(), range);
    impossible |= range.isEmpty() || rule.assign(value, slots) != null;
    return value;
  }
}
