package grundy.engine.shrink;

import grundy.engine.run.RunFacts;
import grundy.engine.run.child.Choices;
import grundy.io.Bytes;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a generator from {@link ChoiceRewriter#recording} printed, and the choices behind it. The
 * static methods make the requests that such a generator takes as its input.
 */
public record Recording(Bytes input, List<RandomChoice> choices) {
  /** As a pivot: no value is renumbered. */
  public static final long NO_PIVOT = Long.MAX_VALUE;

  private static final int CHOICE_BYTES = Integer.BYTES + 2 * Long.BYTES;

  /** Only makes the run repeatable. */
  public static Bytes plain(long seed) {
    return request(seed, Choices.PLAIN, NO_PIVOT, List.of());
  }

  public static Bytes record(long seed) {
    return request(seed, Choices.RECORD, NO_PIVOT, List.of());
  }

  /** A value over the pivot falls by as much as its range has narrowed since it was recorded. */
  public static Bytes replay(long seed, List<RandomChoice> choices, long pivot) {
    return request(seed, Choices.REPLAY, pivot, choices);
  }

  private static Bytes request(long seed, int mode, long pivot, List<RandomChoice> choices) {
    ByteBuffer request =
        ByteBuffer.allocate(2 * (Long.BYTES + Integer.BYTES) + choices.size() * CHOICE_BYTES);
    request.putLong(seed).putInt(mode).putLong(pivot).putInt(choices.size());
    choices.forEach(
        each -> request.putInt(each.site()).putLong(each.range()).putLong(each.value()));
    return Bytes.of(request.array());
  }

  /** Nothing if the run printed nothing or made no choice. */
  public static Optional<Recording> of(RunFacts run) {
    byte[] printed = run.ignoredOutput().all();
    ByteBuffer record = ByteBuffer.wrap(run.output().all());
    if (printed.length == 0 || record.remaining() % CHOICE_BYTES != 0) {
      return Optional.empty();
    }
    List<RandomChoice> choices = new ArrayList<>();
    while (record.hasRemaining()) {
      choices.add(new RandomChoice(record.getInt(), record.getLong(), record.getLong()));
    }
    return Optional.of(new Recording(Bytes.of(printed), choices));
  }
}
