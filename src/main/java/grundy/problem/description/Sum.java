package grundy.problem.description;

/**
 * A bound on a total over the whole input.
 *
 * @param total the slot that holds the total so far
 * @param last the slot of the last name in the term, at which the term is added
 */
record Sum(Source source, Expr term, Expr bound, int total, int last) {
  void add(long[] slots) {
    long before = slots[total];
    long more = term.value(slots);
    long after = before + more;
    boolean overflows = ((before ^ after) & (more ^ after)) < 0;
    slots[total] = overflows ? (more > 0 ? Long.MAX_VALUE : Long.MIN_VALUE) : after;
  }

  boolean isExceeded(long[] slots) {
    return slots[total] > bound.value(slots);
  }
}
