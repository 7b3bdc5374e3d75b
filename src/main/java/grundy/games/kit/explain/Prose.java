package grundy.games.kit.explain;

import grundy.io.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.stream.LongStream;

/** Numbers and lists as a sentence holds them. */
public final class Prose {
  private static final List<String> SMALL =
      List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");
  private static final int MAX_LISTED = 8;

  private Prose() {}

  /** "one pile", "three piles", "1,000 piles". */
  public static String count(long count, String noun) {
    return count < SMALL.size()
        ? SMALL.get((int) count) + " " + noun + (count == 1 ? "" : "s")
        : Words.count(count, noun);
  }

  /** As {@link #count}, with the digits as the input and the moves write them. */
  static String size(long size, String noun) {
    return count(size, noun).replace(",", "");
  }

  public static String capital(String words) {
    return Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }

  /** "3, 4 and 5"; a long list ends in "and 92 more". */
  public static String list(List<String> items) {
    int size = items.size();
    if (size > MAX_LISTED) {
      String rest = Words.number(size - MAX_LISTED + 2) + " more";
      return String.join(", ", items.subList(0, MAX_LISTED - 2)) + " and " + rest;
    }
    return size == 1
        ? items.get(0)
        : String.join(", ", items.subList(0, size - 1)) + " and " + items.get(size - 1);
  }

  /** Numbers in a list have no thousands separators, which would read as more of them. */
  public static String listOf(List<Long> numbers) {
    return list(numbers.stream().map(String::valueOf).toList());
  }

  /** "{0..3, 7}". */
  static String set(SortedSet<Long> members) {
    List<String> runs = new ArrayList<>();
    for (long start : members) {
      if (!members.contains(start - 1)) {
        long end = start;
        while (members.contains(end + 1)) {
          end++;
        }
        runs.add(run(start, end));
      }
    }
    if (runs.size() > MAX_LISTED) {
      runs.subList(MAX_LISTED - 1, runs.size()).clear();
      runs.add("…");
    }
    return "{" + String.join(", ", runs) + "}";
  }

  /** "4, 5, 6" or "4..9". */
  static String run(long start, long end) {
    return end - start < 3
        ? String.join(", ", LongStream.rangeClosed(start, end).mapToObj(Long::toString).toList())
        : start + ".." + end;
  }

  public static List<Long> longs(int... numbers) {
    return Arrays.stream(numbers).asLongStream().boxed().toList();
  }
}
