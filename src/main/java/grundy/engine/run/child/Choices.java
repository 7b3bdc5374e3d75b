package grundy.engine.run.child;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.StackWalker.StackFrame;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The random choices of one run of a generator. A choice is a value below a range, made at a site.
 * In a replay each site has a queue of its own, so a change at one site leaves the others in step.
 *
 * <p>The request comes on standard input, and the record goes to OUTPUT_PATH; {@code Recording} is
 * the judge's side of both.
 */
public final class Choices implements Function<Stream<StackFrame>, Integer> {
  /** The generator's own values, unrecorded. */
  public static final int PLAIN = 0;

  public static final int RECORD = 1;
  public static final int REPLAY = 2;

  /** The range of a floating-point choice. */
  public static final long FRACTIONS = 1L << 53;

  private static final int MAX_CHOICES = 500_000;

  /** Enough to tell the callers of a method such as between(low, high) apart. */
  private static final int SITE_FRAMES = 3;

  /** The class is loaded anew for each run. */
  static final Choices RUN = new Choices();

  private final Map<Integer, ArrayDeque<long[]>> queues = new HashMap<>();
  private final Map<Integer, Long> overruns = new HashMap<>();
  private final ByteArrayOutputStream written = new ByteArrayOutputStream();
  private final DataOutputStream record = new DataOutputStream(written);
  private final int mode;
  private final long pivot;
  private final int mostChoices;
  private int made;

  /** Serves whatever the generator did not seed. */
  final SplittableRandom unseeded;

  long clock;

  private Choices() {
    try {
      DataInputStream request = new DataInputStream(System.in);
      unseeded = new SplittableRandom(request.readLong());
      clock = unseeded.nextLong(1L << 41);
      mode = request.readInt();
      pivot = request.readLong();
      int given = request.readInt();
      for (int read = 0; read < given; read++) {
        int site = request.readInt();
        queues.putIfAbsent(site, new ArrayDeque<>());
        queues.get(site).add(new long[] {request.readLong(), request.readLong()});
      }
      mostChoices = mode == REPLAY ? 2 * given + 100 : MAX_CHOICES;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean isPlain() {
    return mode == PLAIN;
  }

  int site() {
    return isPlain() ? 0 : StackWalker.getInstance().walk(this);
  }

  /** Hashes the generator's innermost calls. A recursion's depth makes no difference. */
  @Override
  public Integer apply(Stream<StackFrame> stack) {
    int site = 0;
    String callee = "";
    Iterator<StackFrame> frames = stack.iterator();
    for (int used = 0; used < SITE_FRAMES && frames.hasNext(); ) {
      StackFrame frame = frames.next();
      String owner = frame.getClassName();
      if (!owner.startsWith("java.") && !owner.startsWith(Choices.class.getPackageName())) {
        String method = owner.concat(frame.getMethodName());
        if (!method.equals(callee)) {
          site = (site * 31 + method.hashCode()) * 65_599 + 2 * frame.getByteCodeIndex();
          used++;
        }
        callee = method;
      }
    }
    return site;
  }

  /** The value to use in place of the one that was drawn. A range that overflowed is left alone. */
  synchronized long choose(int site, long range, long drawn) {
    if (isPlain() || range <= 0) {
      return drawn;
    } else if (++made > mostChoices) {
      throw new AssertionError("too many random choices");
    }
    long value = mode == REPLAY ? Math.min(replayed(site, range), range - 1) : drawn;
    try {
      record.writeInt(site);
      record.writeLong(range);
      record.writeLong(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return value;
  }

  private long replayed(int site, long range) {
    ArrayDeque<long[]> queue = queues.get(site);
    if (queue == null || queue.isEmpty()) {
      // Counting up ends a loop that draws until it gets a new value.
      long overrun = overruns.getOrDefault(site, 0L);
      overruns.put(site, overrun + 1);
      return (range == FRACTIONS ? overrun * (FRACTIONS / 13) : overrun) % range;
    }
    long[] next = queue.remove();
    // Where items were removed at the pivot, a reference to a later one moves down with it.
    long narrowed = Math.max(0, next[0] - range);
    return next[1] > pivot ? Math.max(0, next[1] - narrowed) : next[1];
  }

  /** {@link LoadedProgram} calls it when the generator has ended. */
  public static void finish() throws IOException {
    if (!RUN.isPlain()) {
      try (OutputStream out = new FileOutputStream(System.getenv("OUTPUT_PATH"), true)) {
        RUN.written.writeTo(out);
      }
    }
  }
}
