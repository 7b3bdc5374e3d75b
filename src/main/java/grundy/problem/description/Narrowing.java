package grundy.problem.description;

import grundy.problem.description.Expr.Operator;
import grundy.problem.description.Rule.Require;
import grundy.problem.description.Rule.Sum;
import grundy.problem.description.Rule.Value;

/** Narrows a value's range by its conditions and sums, so that few draws are in vain. */
final class Narrowing {
  private final Roles roles;
  private final long[] slots;

  Narrowing(Roles roles, long[] slots) {
    this.roles = roles;
    this.slots = slots;
  }

  /**
   * The range in which to look for a value. Not all of it need fit.
   *
   * @param turns about how often the value is still to come, this time included
   * @param greedy whether it may take all of a sum that later turns do not need, or only its share
   */
  Range range(Value rule, double turns, boolean greedy) {
    Range range = new Range(rule.low().value(slots), rule.high().value(slots));
    if (range.isEmpty() || rule.spelling() instanceof Spelling.Choice) {
      return range;
    }
    for (Require required : rule.conditions()) {
      range = narrow(range, rule.slot(), required.condition());
    }
    for (Sum sum : rule.sums()) {
      range = share(range, rule.slot(), sum, turns, greedy);
    }
    return range;
  }

  /** The value, moved to meet a condition such as {@code n % 1000 == 0} if the rule has one. */
  long aligned(Value rule, long value, Range range) {
    for (Require required : rule.conditions()) {
      if (required.condition() instanceof Expr.Binary equal
          && equal.operator() == Operator.EQUAL
          && equal.left() instanceof Expr.Binary remainder
          && remainder.operator() == Operator.REMAINDER
          && remainder.left().equals(new Expr.Name(rule.slot()))) {
        long step = Math.max(1, remainder.right().value(slots));
        long below = value - Math.floorMod(value - equal.right().value(slots), step);
        return range.nearest(below < range.low() ? below + step : below);
      }
    }
    return value;
  }

  private Range narrow(Range range, int slot, Expr condition) {
    if (!(condition instanceof Expr.Binary binary)) {
      return range;
    }
    Expr left = binary.left();
    Expr right = binary.right();
    return switch (binary.operator()) {
      case LESS, AT_MOST -> where(range, slot, binary);
      case EQUAL ->
          where(
              where(range, slot, new Expr.Binary(Operator.AT_MOST, left, right)),
              slot,
              new Expr.Binary(Operator.AT_MOST, right, left));
      default -> range;
    };
  }

  private Range where(Range range, int slot, Expr comparison) {
    if (hasRemainder(comparison)) {
      return range;
    }
    return range.where(value -> valueWith(slot, value, comparison) != 0).orElse(range);
  }

  private static boolean hasRemainder(Expr expr) {
    return expr instanceof Expr.Binary binary
        && (binary.operator() == Operator.REMAINDER
            || hasRemainder(binary.left())
            || hasRemainder(binary.right()));
  }

  private Range share(Range range, int slot, Sum sum, double turns, boolean greedy) {
    if (slot != sum.last()) {
      sum.term()
          .names()
          .filter(name -> name > slot)
          .forEach(name -> slots[name] = roles.least(name));
    }
    double left = (double) sum.bound().value(slots) - (double) slots[sum.total()];
    double reserved = (turns - 1) * (double) Math.max(0, roles.least(sum.term()));
    long share = (long) (greedy ? left - reserved : left / turns);
    return range
        .where(value -> valueWith(slot, value, sum.term()) <= share)
        .orElse(Range.of(range.low()));
  }

  private long valueWith(int slot, long value, Expr expr) {
    slots[slot] = value;
    return expr.value(slots);
  }
}
