package grundy.engine.stress;

import grundy.engine.diagnosis.Cause;
import grundy.engine.judge.ActiveJob;
import grundy.engine.judge.Counterexamples;
import grundy.engine.judge.Event;
import grundy.engine.judge.Failure;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.OrderedRuns;
import grundy.engine.judge.ResultBuilder;
import grundy.engine.run.Executable;
import grundy.engine.shrink.Effort;
import grundy.engine.shrink.InputSize;
import grundy.engine.stress.GeneratorShrinking.Smallest;
import grundy.engine.stress.StressLane.Run;
import grundy.engine.stress.StressResult.Shrunk;
import grundy.engine.stress.StressResult.Source;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.InputMaker;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.problem.lines.Difference;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One stress test: runs until an input fails or the plan is used up, then shrinks that input. */
public final class Stress {
  /** More than a generator may print, since the input that fails is what the search is for. */
  private static final int MAX_SHOWN_INPUT_BYTES = 64 << 20;

  private final ActiveJob active;
  private final Problem problem;
  private final ResultBuilder result;
  private final StressPlan plan;
  private final DistinctInputs distinct = new DistinctInputs();
  private final Coverage coverage;
  private long runs;
  private long games;
  private long millis;
  private long drawsForShortest;
  private @Nullable Failure failure;
  private @Nullable Shrunk shrunk;
  private boolean onlyAnswersDiffer;

  public Stress(ActiveJob active, StressPlan plan) {
    this.active = active;
    this.problem = active.problem();
    this.result = active.result();
    this.plan = plan;
    this.coverage = new Coverage(problem, plan.reference() != null || problem.games().isPresent());
  }

  /** Refuses a problem whose runs a reference's answer cannot judge. */
  public static void checkNotInteractive(Problem problem) {
    if (problem.rules().isInteractiveOrMultiPass()) {
      throw new UnusableInputException(
          problem.title()
              + " is interactive or multi-pass, which stress does not take; grade it on its cases");
    }
  }

  public StressResult run() throws InterruptedException {
    checkNotInteractive(problem);
    if (plan.generator() == null && problem.maker().isEmpty()) {
      throw new UnusableInputException(
          problem.title() + " has neither a generator nor a description of its input");
    } else if (plan.generator() != null && plan.size() != null) {
      throw new UnusableInputException(
          "--size picks among Grundy's own inputs, which --generator replaces; drop one");
    }
    GradeResult found = active.run(this::test);
    return new StressResult(
        found.toBuilder().command(command()).build(),
        runs,
        distinct.count(),
        games,
        millis,
        shrunk,
        onlyAnswersDiffer,
        source(),
        null);
  }

  private Source source() {
    if (plan.generator() != null || problem.games().isPresent()) {
      return Source.OTHER;
    }
    return guess().isPresent() ? Source.GUESS : Source.DESCRIPTION;
  }

  private Optional<String> guess() {
    return problem.maker().flatMap(InputMaker::guess);
  }

  private void test(Executable solution) throws InterruptedException {
    DescribedAnswers described =
        new DescribedAnswers(guess().isPresent(), active.job().options().limits());
    List<StressLane> lanes = new ArrayList<>();
    try {
      while (lanes.size() < Math.min(active.job().options().jobs(), plan.runs())) {
        lanes.add(new StressLane(active, plan, solution, described));
      }
      search(lanes);
      guess().ifPresent(text -> result.note(Coverage.ofGuess(text, failure != null)));
      if (failure == null) {
        checkAnyRan(lanes.get(0));
        checkVaries(lanes.get(0));
        accept(lanes.stream().mapToLong(StressLane::unconfirmed).sum());
      } else {
        coverage.gaps().forEach(result::note);
        reject(failure, lanes.get(0));
      }
    } finally {
      lanes.forEach(StressLane::close);
    }
  }

  /** A run that has started is seen out when time is up, since the slow one may be the failure. */
  private void search(List<StressLane> lanes) throws InterruptedException {
    long start = System.nanoTime();
    LongSupplier elapsed = () -> (System.nanoTime() - start) / 1_000_000;
    active.tell(new Event.Searching(0, 0, 0));
    long leastRuns = plan.wholeCycle() ? cycle() : 0;
    new OrderedRuns<Run>(
            plan.runs(),
            run -> {
              runs++;
              distinct.add(run.fingerprint());
              games += run.games();
              coverage.add(run.kind());
              millis = elapsed.getAsLong();
              failure = run.failure();
              return failure == null && !(seemsConstant() && runs >= Helper.SEEDS_TO_VARY);
            })
        .startingWhile(() -> runs < leastRuns || elapsed.getAsLong() < plan.millis())
        .run(
            lanes,
            () ->
                active.tell(
                    new Event.Searching(runs, games, plan.partDone(runs, elapsed.getAsLong()))));
  }

  private void checkAnyRan(StressLane lane) {
    if (coverage.dropped() == runs) {
      throw lane.reference()
          .orElseThrow()
          .fault(
              "on every input",
              "their shape is guessed",
              "mend it, or correct the guess after grundy describe --save");
    }
  }

  private boolean seemsConstant() {
    return plan.generator() != null && runs > 1 && distinct.count() == 1;
  }

  /** A few runs can meet one input by chance, so further seeds are drawn before a refusal. */
  private void checkVaries(StressLane lane) throws InterruptedException {
    if (seemsConstant()) {
      lane.generator().checkVaries(run -> lane.draw(run).input(), runs);
    }
  }

  private void accept(long unconfirmed) {
    if (runs < Math.min(plan.runs(), cycle())) {
      result.note(
          "Time ran out before every family was drawn"
              + (plan.size() == null ? " at every size" : "")
              + "; the command that repeats the run gets that far.");
    }
    String counts =
        Words.count(runs, "run")
            + (games == 0 ? "" : " of " + Words.count(games, "game") + " in all")
            + (plan.generator() == null && distinct.count() == runs
                ? ""
                : ", on " + distinct.inWords());
    String found =
        unconfirmed == 0
            ? "Nothing failed in " + counts + ". That is not a proof that the solution is right."
            : "No failure came back in "
                + counts
                + ", but "
                + Words.count(unconfirmed, "input")
                + " failed once and then passed in fresh JVMs. It answers differently on the same"
                + " input: look for random numbers, the clock or threads.";
    result.verdict(Verdict.AC, (found + " " + String.join(" ", coverage.gaps())).strip());
  }

  private void reject(Failure first, StressLane lane) throws InterruptedException {
    active.tell(new Event.Shrinking(first.outcome().verdict()));
    boolean knowsForm = problem.games().isPresent() || problem.shrinker().isPresent();
    Failure start = knowsForm ? first : smallerLike(first, lane);
    Counterexamples examples =
        new Counterexamples(
            problem, lane.caseJudge(), lane.answersBelow(first), start, "this input");
    try {
      examples.shrink(Effort.THOROUGH);
    } catch (JudgeFaultException | UncheckedIOException e) {
      result.note("Shrinking ended early: " + Words.sentenceEnd(Reasons.of(e)));
    }
    Failure smallest = examples.smallest();
    if (examples.isShrunk() || !start.equals(first)) {
      shrunk = new Shrunk(first.games(), smallest.games());
    }
    checkReference(smallest.data());
    Cause slip = active.findCause(examples, lane.caseJudge(), smallest.slipBehind(first));
    active.reject(examples, slip, MAX_SHOWN_INPUT_BYTES);
    onlyAnswersDiffer =
        examples.isShrunk()
            && slip == null
            && examples.remark() == null
            && smallest.isOnePlainWrongAnswer();
  }

  private void checkReference(CaseData data) {
    if (plan.reference() == null || problem.games().isEmpty()) {
      return;
    }
    try {
      if (Difference.between(problem.games().get().solve(data.input()), data.answer(), 0)
          .isPresent()) {
        result.note("Your reference is wrong on this input: Grundy's own gives another answer.");
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** By the generator's choices, and where they do not set the size, by drawing on. */
  private Failure smallerLike(Failure first, StressLane lane) throws InterruptedException {
    Optional<Smallest> found = shrinkChoices(first, runs - 1, lane);
    if (found.isPresent() && found.get().fixedDraws() == 0) {
      return found.get().failure();
    }
    Shortest shortest = Shortest.find(lane, first, runs, plan, result::note);
    drawsForShortest = shortest.draws();
    if (found.isEmpty()) {
      result.note(
          "This is the shortest input with this failure among the first "
              + Words.number(shortest.draws())
              + " that the generator printed. It gets shrunk once grundy.yaml describes the input (grundy describe --save), or if a Java generator draws it from Random or the like.");
      return shortest.failure();
    }
    Smallest smallest = found.get();
    if (InputSize.of(shortest.failure().data().input()).tokens()
        < InputSize.of(first.data().input()).tokens()) {
      Smallest other = shrinkChoices(shortest.failure(), shortest.run(), lane).orElse(smallest);
      smallest =
          InputSize.of(other.failure().data().input())
                  .isBelow(InputSize.of(smallest.failure().data().input()))
              ? other
              : smallest;
    }
    if (smallest.fixedDraws() > 0) {
      result.note(
          "A fixed size stands in the way: one loop of the generator draws at least "
              + Words.count(smallest.fixedDraws(), "value")
              + ". Drawing that size at random, from 1 up, would let it shrink.");
    }
    return smallest.failure();
  }

  private Optional<Smallest> shrinkChoices(Failure found, long run, StressLane lane)
      throws InterruptedException {
    try {
      Executable generator = plan.generator();
      return generator != null && generator.classes().isPresent()
          ? new GeneratorShrinking(active, lane, found, active.job().options().seed() + run)
              .shrink()
          : Optional.empty();
    } catch (JudgeFaultException | UncheckedIOException e) {
      result.note("Shrinking ended early: " + Words.sentenceEnd(Reasons.of(e)));
      return Optional.of(new Smallest(found, 0));
    }
  }

  /** The runs after which every family has been drawn at every size. */
  private long cycle() {
    return plan.generator() == null ? new Schedule(problem, plan).cycle() : 1;
  }

  /**
   * A search is repeated by its number of runs, which a slower machine reaches too. Fewer than a
   * cycle would be spread over it, and so be other inputs.
   */
  private String command() {
    long drawn = Math.max(runs, drawsForShortest);
    return active.job().command() + " --runs " + Math.min(plan.runs(), Math.max(drawn, cycle()));
  }
}
