package grundy.problem.description;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * An input as a tree of the rules that read it. Parts are numbered in the order of the input, each
 * before those inside it, and held in arrays since there may be millions.
 */
final class Parts {
  private Rule[] rules = new Rule[16];
  private long[] values = new long[16];
  private int[] ends = new int[16];
  private int size;

  /** Starts a part, which holds all that are added until it is closed. */
  int open(Rule rule) {
    if (size == rules.length) {
      rules = Arrays.copyOf(rules, 2 * size);
      values = Arrays.copyOf(values, 2 * size);
      ends = Arrays.copyOf(ends, 2 * size);
    }
    rules[size] = rule;
    return size++;
  }

  void close(int part, long value) {
    values[part] = value;
    ends[part] = size;
  }

  void truncate(int newSize) {
    size = newSize;
  }

  int size() {
    return size;
  }

  Rule rule(int part) {
    return rules[part];
  }

  /** A value, or the length of a series. */
  long value(int part) {
    return values[part];
  }

  long[] copyOfValues() {
    return Arrays.copyOf(values, size);
  }

  /** The first part after this one and all inside it. */
  int end(int part) {
    return ends[part];
  }

  int[] children(int part) {
    return IntStream.iterate(part + 1, child -> child < ends[part], child -> ends[child]).toArray();
  }
}
