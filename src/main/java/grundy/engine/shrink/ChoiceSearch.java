package grundy.engine.shrink;

import grundy.io.Bytes;
import grundy.io.Digest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The smallest failing run of a generator so far, and the test that a candidate must pass. */
public final class ChoiceSearch {
  /** The programs behind a search. */
  public interface Subject {
    /** Nothing if the generator fails. The pivot is that of {@link Recording#replay}. */
    Optional<Recording> replay(List<RandomChoice> choices, long pivot) throws InterruptedException;

    /** Whether the input brings the failure back. */
    boolean fails(Bytes input) throws InterruptedException;

    /** What the runs so far have cost, in the units of an {@link Effort}. */
    int cost();
  }

  private final Subject subject;
  private final int budget;
  private final Set<Long> replayed = new HashSet<>();
  private final Map<String, Boolean> failsByDigest = new HashMap<>();
  private final List<Bytes> trail = new ArrayList<>();
  private Recording best;
  private InputSize size;
  private long leastDraws;

  ChoiceSearch(Subject subject, Recording first, int budget) {
    this.subject = subject;
    this.budget = budget;
    this.best = first;
    this.size = InputSize.of(first.input());
    this.leastDraws = drawsOfBusiestSite(first);
    failsByDigest.put(new Digest().add(first.input()).hex(), true);
  }

  List<RandomChoice> choices() {
    return best.choices();
  }

  InputSize size() {
    return size;
  }

  /** The failing inputs that were found, each smaller than the one before. */
  List<Bytes> trail() {
    return trail;
  }

  boolean hasBudget() {
    return subject.cost() < budget;
  }

  Optional<Recording> replay(List<RandomChoice> choices) throws InterruptedException {
    return hasBudget() ? replay(choices, Recording.NO_PIVOT) : Optional.empty();
  }

  private Optional<Recording> replay(List<RandomChoice> choices, long pivot)
      throws InterruptedException {
    Optional<Recording> run = subject.replay(choices, pivot);
    run.ifPresent(each -> leastDraws = Math.min(leastDraws, drawsOfBusiestSite(each)));
    return run;
  }

  /** The least that the busiest site has drawn in any run, failing or not. */
  long leastDraws() {
    return leastDraws;
  }

  private static long drawsOfBusiestSite(Recording run) {
    return run.choices().stream()
        .collect(Collectors.groupingBy(RandomChoice::site, Collectors.counting()))
        .values()
        .stream()
        .max(Long::compare)
        .orElse(0L);
  }

  boolean attempt(List<RandomChoice> choices) throws InterruptedException {
    return attempt(choices, Recording.NO_PIVOT);
  }

  /** Replays the choices, and keeps the result if it is smaller and still fails. */
  boolean attempt(List<RandomChoice> choices, long pivot) throws InterruptedException {
    if (!hasBudget() || choices.equals(best.choices()) || !replayed.add(hash(choices, pivot))) {
      return false;
    }
    Optional<Recording> run = replay(choices, pivot);
    return run.isPresent() && keep(run.get());
  }

  boolean keep(Recording run) throws InterruptedException {
    InputSize candidate = InputSize.of(run.input());
    if (size.isBelow(candidate) || (!candidate.isBelow(size) && !isSimpler(run.choices()))) {
      return false;
    }
    String digest = new Digest().add(run.input()).hex();
    Boolean fails = failsByDigest.get(digest);
    if (fails == null) {
      fails = subject.fails(run.input());
      failsByDigest.put(digest, fails);
      if (fails) {
        trail.add(run.input());
      }
    }
    if (fails) {
      best = run;
      size = candidate;
    }
    return fails;
  }

  /** Fewer choices, or else a lower value where they first differ. */
  private boolean isSimpler(List<RandomChoice> choices) {
    return choices.size() == best.choices().size()
        ? Arrays.compare(values(choices), values(best.choices())) < 0
        : choices.size() < best.choices().size();
  }

  private static long[] values(List<RandomChoice> choices) {
    return choices.stream().mapToLong(RandomChoice::value).toArray();
  }

  private static long hash(List<RandomChoice> choices, long pivot) {
    long hash = pivot;
    for (RandomChoice each : choices) {
      hash = (Long.rotateLeft(hash, 29) + each.value()) * 0x9E3779B97F4A7C15L + each.site();
    }
    return hash;
  }

  /** The best choices, with each of those at these places changed. */
  List<RandomChoice> changed(Collection<Integer> places, UnaryOperator<RandomChoice> change) {
    List<RandomChoice> choices = new ArrayList<>(best.choices());
    places.stream()
        .filter(at -> at < choices.size())
        .forEach(at -> choices.set(at, change.apply(choices.get(at))));
    return choices;
  }

  static List<RandomChoice> without(List<RandomChoice> choices, IntPredicate removed) {
    return IntStream.range(0, choices.size())
        .filter(removed.negate())
        .mapToObj(choices::get)
        .toList();
  }
}
