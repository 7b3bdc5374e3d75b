package grundy.engine.stress;

import grundy.engine.judge.ActiveJob;
import grundy.engine.judge.CaseJudge;
import grundy.engine.judge.Failure;
import grundy.engine.judge.FailureTrial;
import grundy.engine.judge.Outcome;
import grundy.engine.shrink.ChoiceSearch;
import grundy.engine.shrink.ChoiceShrinker;
import grundy.engine.shrink.Effort;
import grundy.engine.shrink.InputSize;
import grundy.engine.shrink.RandomChoice;
import grundy.engine.shrink.Recording;
import grundy.engine.shrink.Trail;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.problem.Answers;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Shrinks one failure through the random choices of the user's Java generator. */
final class GeneratorShrinking implements ChoiceSearch.Subject {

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
  private final Answers answers;
  private final FailureTrial trial;

  private Failure smallest;
  private int replays;

  GeneratorShrinking(ActiveJob active, StressLane lane, Failure first, long seed) {

    this.problem = active.problem();

    this.lane = lane;
    this.first = first;
    this.seed = seed;
    this.smallest = first;
    CaseJudge prober =
        first.outcome().verdict() == Verdict.TLE
            ? active.open(lane.caseJudge().program(), Effort.hasty(active.job().options().limits()))
            : lane.caseJudge();
    this.answers = lane.reference().map(Helper::unexplained).orElse(input -> CaseData.NO_ANSWER);
    this.trial = new FailureTrial(problem, answers, prober, first);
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
    answers.caseOf(problem, first.data().input());
    lane.generator().hurry();
    lane.reference().ifPresent(Helper::hurry);
    ChoiceShrinker.Found found = ChoiceShrinker.shrink(this, recorded.get(), Effort.CHOICES);
    Trail.confirmSmallest(found.trail(), this::confirms);
    return Optional.of(new Smallest(smallest, found.fixedDraws()));
  }

  @Override
  public Optional<Recording> replay(List<RandomChoice> choices, long pivot)
      throws InterruptedException {
    replays++;
    return record(Recording.replay(seed, choices, pivot));
  }

  private Optional<Recording> record(Bytes request) throws InterruptedException {
    return lane.generator()
        .record(seed, request)
        .map(run -> new Recording(problem.asInput(run.input(), Encoding.DETECT), run.choices()));
  }

  @Override
  public boolean fails(Bytes input) throws InterruptedException {
    return trial.fails(input);
  }

  @Override
  public int cost() {
    return replays + trial.cost();
  }

  private boolean confirms(Bytes input) throws InterruptedException {
    Optional<CaseData> data = answers.caseOf(problem, input);
    Outcome outcome = data.isEmpty() ? null : lane.caseJudge().examineFresh(data.get());
    if (outcome == null || !first.isLike(outcome)) {
      return false;
    }
    String source = first.source() + ", " + InputSize.of(first.data().input()).shrunkTo(input);
    smallest = Failure.of(source, problem, lane.caseJudge().program(), data.get(), outcome);
    return true;
  }
}
