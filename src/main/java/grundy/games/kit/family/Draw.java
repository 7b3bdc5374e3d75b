package grundy.games.kit.family;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.kit.input.Ints;
import grundy.problem.Size;
import java.util.function.Function;

/**
 * All that the making of a game may depend on: its size, its place, and random numbers. The numbers
 * come from SplitMix64, spelled out here because the JDK does not promise its generators' bounded
 * draws to stay the same between releases.
 */
public final class Draw {
  private final Size size;
  private long state;
  private long serial;

  /** Starts the stream that belongs to a name, such as a problem's and a family's. */
  public Draw(String name, Size size, long seed, int index, int gamesPerInput) {
    this.size = size;
    this.serial = (long) index * gamesPerInput - 1;
    for (long part : new long[] {seed, name.hashCode(), size.name().hashCode(), index}) {
      state ^= part;
      state = nextBits();
    }
  }

  /** Moves on to the next game, and makes it. */
  public <G> G next(Function<Draw, G> maker) {
    serial++;
    return maker.apply(this);
  }

  /** The game's place among all games of its family and size, from 0. */
  public long serial() {
    return serial;
  }

  /** Goes round 0 to {@code period - 1}, one step a game, so that every variant occurs. */
  public int turn(int period) {
    return (int) (serial % period);
  }

  /** Goes round the powers of two up to {@code most}, one step a game. */
  public int bitInTurn(int most) {
    return 1 << turn(Integer.SIZE - Integer.numberOfLeadingZeros(most));
  }

  public Size size() {
    return size;
  }

  /** The one of four values that belongs to the size being generated. */
  public int bySize(int tiny, int small, int large, int max) {
    return switch (size) {
      case TINY -> tiny;
      case SMALL -> small;
      case LARGE -> large;
      case MAX -> max;
    };
  }

  /** A length from {@code least} to {@code most}; at full size, mostly {@code most} itself. */
  public int length(int least, int most) {
    if (size != MAX) {
      return between(least, most);
    }
    return oneIn(4) ? Math.max(least, most - between(1, 3)) : most;
  }

  /** A number from {@code low} to {@code high}, both included. */
  public int between(int low, int high) {
    return low + (int) (((nextBits() >>> 32) * (high - low + 1L)) >>> 32);
  }

  /** As {@link #between}, for bounds past an {@code int}. */
  public long betweenLongs(long low, long high) {
    return low + (nextBits() >>> 1) % (high - low + 1);
  }

  /** A number up to {@code high} whose count of bits is uniform, so small ones are common. */
  public long anyMagnitude(long low, long high) {
    long top = high >>> between(0, 63 - Long.numberOfLeadingZeros(high));
    return Math.max(low, betweenLongs(top / 2, top));
  }

  public boolean oneIn(int times) {
    return between(1, times) == 1;
  }

  public int oneOf(int... choices) {
    return choices[between(0, choices.length - 1)];
  }

  /** A place in a row, with the two ends as likely as all the rest. */
  public int place(int length) {
    return oneOf(0, length - 1, between(0, length - 1));
  }

  public Ints shuffled(Ints row) {
    int[] values = row.toArray();
    for (int i = values.length - 1; i > 0; i--) {
      int other = between(0, i);
      int held = values[i];
      values[i] = values[other];
      values[other] = held;
    }
    return Ints.of(values);
  }

  private long nextBits() {
    state += 0x9E3779B97F4A7C15L;
    long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}
