package grundy.engine.stress;

import grundy.engine.judge.ActiveJob;
import grundy.engine.judge.CaseJudge;
import grundy.engine.judge.Failure;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.Outcome;
import grundy.engine.shrink.ChoiceSearch;
import grundy.engine.shrink.ChoiceShrinker;
import grundy.engine.shrink.Effort;
import grundy.engine.shrink.InputSize;
import grundy.engine.shrink.RandomChoice;
import grundy.engine.shrink.Recording;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.io.JudgeFaultException;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Shrinks one failure through the random choices of the user's Java generator. */
final class GeneratorShrinking implements ChoiceSearch.Subject {
  private static final int MAX_CONFIRMATIONS = 4;
  private static final int TIMEOUT_COST = 8 * Effort.JVM_COST;
  private static final long QUICK_MILLIS = 250;

  /**
   * The smallest failure that a fresh JVM has confirmed.
   *
   * @param fixedDraws as in {@link ChoiceShrinker.Found}
   */
  record Smallest(Failure failure, long fixedDraws) {}

  private final Problem problem;

  private final StressLane lane;
  private final Failure first;
  private final long seed;
  private final CaseJudge prober;

  private int cost;

  GeneratorShrinking(ActiveJob active, StressLane lane, Failure first, long seed) {

    this.problem = active.problem();

    this.lane = lane;
    this.first = first;
    this.seed = seed;
    GradeOptions options = active.job().options();
    long limit = options.limits().cpuMillis();
    this.prober =
        first.outcome().verdict() == Verdict.TLE
            ? active.open(
                lane.caseJudge().program(),
                options.limits().withCpuMillis(Math.min(limit, Math.max(QUICK_MILLIS, limit / 8))))
            : lane.caseJudge();
  }

  /** Nothing if the generator's choices do not account for the input. */
  Optional<Smallest> shrink() throws InterruptedException {

    Optional<Recording> recorded =
        record(Recording.record(seed))
            .filter(run -> Arrays.equals(run.input().all(), first.data().input().all()));
    if (recorded.isEmpty()) {
      return Optional.empty();
    }
    // The first input sets the pace for the smaller ones.
    answered(first.data().input());
    lane.generator().hurry();
    lane.reference().hurry();
    ChoiceShrinker.Found found = ChoiceShrinker.shrink(this, recorded.get(), Effort.CHOICES);
    return Optional.of(new Smallest(lastConfirmed(found.trail()), found.fixedDraws()));
  }

  @Override
  public Optional<Recording> replay(List<RandomChoice> choices, long pivot)
      throws InterruptedException {
    cost++;
    return record(Recording.replay(seed, choices, pivot));
  }

  private Optional<Recording> record(Bytes request) throws InterruptedException {
    return lane.generator()
        .record(seed, request)
        .map(run -> new Recording(problem.asInput(run.input(), Encoding.DETECT), run.choices()));
  }

  @Override
  public boolean fails(Bytes input) throws InterruptedException {
    cost += 2;
    Optional<CaseData> data = answered(input);
    if (data.isEmpty()) {
      return false;
    }

    try {
      Outcome outcome = prober.probe(data.get());
      cost +=
          outcome.verdict() == Verdict.TLE
              ? TIMEOUT_COST
              : outcome.facts().shared() ? 0 : Effort.JVM_COST;
      return first.isLike(outcome);
    } catch (JudgeFaultException checkerFailed) {
      cost += TIMEOUT_COST;
      return false;
    }
  }

  @Override
  public int cost() {
    return cost;
  }

  private Optional<CaseData> answered(Bytes input) throws InterruptedException {
    return lane.reference()
        .tryAnswer(input)
        .map(answer -> new CaseData(input, answer, problem.usualFlags()));
  }

  /** The last input nearly always holds. One found under a shorter time limit often does not. */
  private Failure lastConfirmed(List<Bytes> trail) throws InterruptedException {
    Failure smallest = first;
    int low = 0;
    int high = trail.size();
    for (int tries = 0; tries < MAX_CONFIRMATIONS && low < high; tries++) {
      int index = tries == 0 ? high - 1 : (low + high) / 2;
      Optional<Failure> failure = confirm(trail.get(index));
      smallest = failure.orElse(smallest);
      low = failure.isPresent() ? index + 1 : low;
      high = failure.isPresent() ? high : index;
    }
    return smallest;
  }

  private Optional<Failure> confirm(Bytes input) throws InterruptedException {
    Optional<CaseData> data = answered(input);
    Outcome outcome = data.isEmpty() ? null : lane.caseJudge().examineFresh(data.get());
    if (outcome == null || !first.isLike(outcome)) {
      return Optional.empty();
    }
    String fall =
        InputSize.of(first.data().input())
            .fallTo(InputSize.of(input))
            .map(words -> " " + words)
            .orElse("");
    try {
      return Optional.of(
          Failure.of(
              first.source() + ", shrunk" + fall, problem, prober.program(), data.get(), outcome));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
