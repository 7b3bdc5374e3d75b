package grundy.engine.run.child;

import static grundy.engine.run.child.Choices.FRACTIONS;
import static grundy.engine.run.child.Choices.RUN;

import java.io.InputStream;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.ListIterator;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * What a generator calls in place of the JDK's random methods. Each has the name of the one that it
 * replaces, and takes the receiver first. It makes the real call, so that a seeded generator prints
 * what it always did, and passes the result through {@link Choices}.
 */
public final class RandomCalls {
  private static final long SHUFFLE_KEYS = 1 << 30;

  private RandomCalls() {}

  /** For a constructor that was given no seed. */
  public static long seed() {
    return RUN.unseeded.nextLong();
  }

  /** A clock is read for a seed. This one still advances, so a loop that waits for it ends. */
  public static long currentTimeMillis() {
    return RUN.clock++;
  }

  public static long nanoTime() {
    return currentTimeMillis() * 1_000_000;
  }

  /** A generator's input is empty; the real one holds the judge's request. */
  public static InputStream in() {
    return InputStream.nullInputStream();
  }

  public static double random() {
    return nextDouble(RUN.unseeded);
  }

  public static boolean nextBoolean(RandomGenerator random) {
    return between(RUN.site(), 0, 2, seeded(random).nextBoolean() ? 1 : 0) == 1;
  }

  public static int nextInt(RandomGenerator random) {
    return (int) signed(RUN.site(), Integer.MAX_VALUE, seeded(random).nextInt());
  }

  public static int nextInt(RandomGenerator random, int bound) {
    return (int) between(RUN.site(), 0, bound, seeded(random).nextInt(bound));
  }

  public static int nextInt(RandomGenerator random, int low, int bound) {
    return (int) between(RUN.site(), low, bound, seeded(random).nextInt(low, bound));
  }

  public static long nextLong(RandomGenerator random) {
    return signed(RUN.site(), Long.MAX_VALUE, seeded(random).nextLong());
  }

  public static long nextLong(RandomGenerator random, long bound) {
    return between(RUN.site(), 0, bound, seeded(random).nextLong(bound));
  }

  public static long nextLong(RandomGenerator random, long low, long bound) {
    return between(RUN.site(), low, bound, seeded(random).nextLong(low, bound));
  }

  public static float nextFloat(RandomGenerator random) {
    float value = (float) fraction(RUN.site(), 0, 1, seeded(random).nextFloat());
    return Math.min(value, Math.nextDown(1f));
  }

  public static double nextDouble(RandomGenerator random) {
    return fraction(RUN.site(), 0, 1, seeded(random).nextDouble());
  }

  public static double nextDouble(RandomGenerator random, double bound) {
    return fraction(RUN.site(), 0, bound, seeded(random).nextDouble(bound));
  }

  public static double nextDouble(RandomGenerator random, double low, double bound) {
    return fraction(RUN.site(), low, bound, seeded(random).nextDouble(low, bound));
  }

  /** Repeatable, but not shrunk. */
  public static double nextGaussian(RandomGenerator random) {
    return seeded(random).nextGaussian();
  }

  public static IntStream ints(RandomGenerator random, int low, int bound) {
    return ints(random, Long.MAX_VALUE, low, bound);
  }

  public static IntStream ints(RandomGenerator random, long size, int low, int bound) {
    int site = RUN.site();
    return seeded(random)
        .ints(size, low, bound)
        .map(drawn -> (int) between(site, low, bound, drawn));
  }

  public static LongStream longs(RandomGenerator random, long low, long bound) {
    return longs(random, Long.MAX_VALUE, low, bound);
  }

  public static LongStream longs(RandomGenerator random, long size, long low, long bound) {
    int site = RUN.site();
    return seeded(random).longs(size, low, bound).map(drawn -> between(site, low, bound, drawn));
  }

  public static DoubleStream doubles(RandomGenerator random, long size, double low, double bound) {
    int site = RUN.site();
    return seeded(random).doubles(size, low, bound).map(drawn -> fraction(site, low, bound, drawn));
  }

  public static <T> void shuffle(List<T> list) {
    shuffle(list, RUN.unseeded);
  }

  public static <T> void shuffle(List<T> list, Random random) {
    shuffle(list, (RandomGenerator) random);
  }

  /**
   * Swaps as {@code Collections.shuffle} is documented to, but records each element's final place
   * as a key to sort by. Removing an element with its key then leaves the others in their order.
   */
  public static <T> void shuffle(List<T> list, RandomGenerator random) {
    List<T> before = new ArrayList<>(list);
    List<Integer> order = new ArrayList<>();
    while (order.size() < before.size()) {
      order.add(order.size());
    }
    for (int left = order.size(); left > 1; left--) {
      Collections.swap(order, left - 1, seeded(random).nextInt(left));
    }
    long[] keys = new long[order.size()];
    for (int place = 0; place < keys.length; place++) {
      keys[order.get(place)] = place;
    }
    int site = RUN.site();
    for (int index = 0; index < keys.length; index++) {
      keys[index] = RUN.choose(site, SHUFFLE_KEYS, keys[index]) << Integer.SIZE | index;
    }
    Arrays.sort(keys);
    ListIterator<T> places = list.listIterator();
    for (long key : keys) {
      places.next();
      places.set(before.get((int) key));
    }
  }

  private static RandomGenerator seeded(RandomGenerator random) {
    return random instanceof ThreadLocalRandom || random instanceof SecureRandom
        ? RUN.unseeded
        : random;
  }

  private static long between(int site, long low, long bound, long drawn) {
    return low + RUN.choose(site, bound - low, drawn - low);
  }

  /** A sign and a size, so that lowering either leads towards 0. */
  private static long signed(int site, long most, long drawn) {
    long size = Math.abs(drawn);
    if (size < 0 || size >= most) {
      return drawn;
    }
    long chosen = RUN.choose(site, most, size);
    return RUN.choose(site + 1, 2, drawn < 0 ? 1 : 0) == 1 ? -chosen : chosen;
  }

  private static double fraction(int site, double low, double bound, double drawn) {
    long step = Math.min(FRACTIONS - 1, (long) ((drawn - low) / (bound - low) * FRACTIONS));
    long chosen = RUN.choose(site, FRACTIONS, step);
    return chosen == step
        ? drawn
        : Math.min(low + (bound - low) * ((double) chosen / FRACTIONS), Math.nextDown(bound));
  }
}
