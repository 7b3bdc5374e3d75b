package grundy.engine.stress;

import grundy.engine.run.RunFacts;
import grundy.engine.stress.Schedule.Slot;
import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Limits;
import grundy.problem.Size;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Asks a reference about inputs that were made from a description. Nobody chose those to suit it: a
 * brute force cannot answer the large ones, and a guess can make one that is not valid. One
 * instance serves all of a search's threads.
 */
final class DescribedAnswers {
  private static final long SMALL_MILLIS = 600;
  private static final long MIN_LARGE_MILLIS = 2_000;

  private final boolean guessed;
  private final long largeMillis;

  /** So that the reference's time is not spent on them again. */
  private final Set<Size> hardSizes = ConcurrentHashMap.newKeySet();

  private final Set<String> hardFamilies = ConcurrentHashMap.newKeySet();

  DescribedAnswers(boolean guessed, Limits ofSolution) {
    this.guessed = guessed;
    this.largeMillis = Math.max(MIN_LARGE_MILLIS, ofSolution.cpuMillis());
  }

  /**
   * The answer, or {@link CaseData#NO_ANSWER} for an input that is valid but too hard. Nothing for
   * a guessed one that the reference fails on, which is dropped.
   *
   * @param source names the input in an error
   */
  Optional<Bytes> of(Helper reference, Bytes input, Slot slot, String source)
      throws InterruptedException {
    Size size = slot.size();
    if (hardFamilies.contains(slot.family())
        || hardSizes.stream().anyMatch(hard -> hard.compareTo(size) <= 0)) {
      return unanswered();
    }
    RunFacts run =
        reference.attempt(input, size.compareTo(Size.LARGE) < 0 ? SMALL_MILLIS : largeMillis);
    boolean crashed = run.breaches().isEmpty();
    if (run.clean()) {
      return Optional.of(Bytes.of(run.output().all()));
    } else if (crashed && guessed) {
      return Optional.empty();
    } else if (size != Size.TINY) {
      hardSizes.add(size);
    } else if (crashed) {
      // The description or the reference is wrong, and this says how.
      return Optional.of(reference.answer(input, source));
    } else {
      hardFamilies.add(slot.family());
    }
    return unanswered();
  }

  boolean isGuessed() {
    return guessed;
  }

  private Optional<Bytes> unanswered() {
    return guessed ? Optional.empty() : Optional.of(CaseData.NO_ANSWER);
  }
}
