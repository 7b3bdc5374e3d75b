package grundy.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.judge.CaseResult;
import grundy.engine.judge.Event;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeResult;
import grundy.formats.files.Glob;
import grundy.formats.kattis.Example;
import grundy.formats.kattis.ExampleGrader;
import grundy.formats.kattis.Expectation.Permitted;
import grundy.formats.kattis.PackageLimits;
import grundy.io.Digest;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Scoring;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Derives the time limit of a package that states none, from the example solutions that must keep
 * it and those that must not. Every timing is kept, a failed one too, so that the limit is the same
 * from one grading to the next.
 */
final class TimeLimit {
  /** A solution that needs longer on one case bounds nothing. */
  static final long TRIAL_MILLIS = 30_000;

  private static final long PROGRESS_NANOS = 2_000_000_000L;
  private static final long NO_TIME = -1;

  /** An example's slowest case. */
  private record Timing(Example example, long millis) {
    String text() {
      return "the " + Words.duration(millis) + " of " + example.program.place();
    }
  }

  private final OwnProblem problem;
  private final PackageLimits limits;
  private final ReadOptions options;
  private long progressDue;

  TimeLimit(OwnProblem problem, PackageLimits limits, ReadOptions options) {
    this.problem = problem;
    this.limits = limits;
    this.options = options;
  }

  long derive() throws InterruptedException {
    List<Example> examples = problem.examples(unused -> {});
    List<Timing> quick = new ArrayList<>();
    for (Example example : examples) {
      for (Permitted bound : example.lowerBounds) {
        time(example, bound, TRIAL_MILLIS).ifPresent(quick::add);
      }
    }
    if (quick.isEmpty()) {
      return say(
          Limits.DEFAULT.cpuMillis(),
          "the default, since no accepted solution runs and passes here");
    }
    quick.sort(Comparator.comparingLong(Timing::millis).reversed());
    Timing slowest = quick.get(0);
    Optional<Timing> tooSlow = fastestTooSlow(examples, leastTooSlow(slowest));
    if (tooSlow.isEmpty()) {
      return say(limits.derivedMillis(slowest.millis()), "from " + slowest.text());
    }
    // The format's own tools time Python under PyPy, which is several times as fast.
    Timing lower =
        quick.stream().filter(each -> !each.example().isPython()).findFirst().orElse(slowest);
    Timing upper = tooSlow.get();
    long limit = limits.derivedMillis(lower.millis());
    if (upper.millis() >= leastTooSlow(lower)) {
      return say(
          limit,
          "from "
              + lower.text()
              + "; "
              + slowest.text()
              + " would let "
              + upper.example().name()
              + " pass");
    }
    long between =
        (long) Math.ceil(Math.sqrt((double) lower.millis() * upper.millis()) / 100) * 100;
    return say(
        lower.millis() < between && between < upper.millis() ? Math.min(limit, between) : limit,
        "though no limit keeps the format's margins to both "
            + lower.text()
            + " and "
            + upper.text());
  }

  /** Some of the problem's cases, which earn no score. */
  private Problem trial(List<TestCase> some) {
    Problem whole = problem.judged();
    return whole.toBuilder()
        .key(whole.key() + "/trial")
        .cases(seed -> some)
        .rules(whole.rules().withScoring(Scoring.ALL_OR_NOTHING))
        .build();
  }

  private long leastTooSlow(Timing slowestQuick) {
    return limits.tooSlowMillis(limits.derivedMillis(slowestQuick.millis()));
  }

  /**
   * Of the solutions that must time out, the fastest, if any stays under that many milliseconds.
   */
  private Optional<Timing> fastestTooSlow(List<Example> examples, long under)
      throws InterruptedException {
    Optional<Timing> fastest = Optional.empty();
    for (Example example : examples) {
      for (Glob cases : example.upperBounds) {
        long most = fastest.map(Timing::millis).orElse(Math.min(under, TRIAL_MILLIS));
        Optional<Timing> timing =
            time(
                example, new Permitted(cases, Set.of(Verdict.AC, Verdict.WA)), Math.max(100, most));
        fastest = timing.filter(each -> each.millis() < most).isPresent() ? timing : fastest;
      }
    }
    return fastest;
  }

  private long say(long limit, String reason) {
    note("no time limit is stated; it is " + Words.duration(limit) + ", " + reason);
    return limit;
  }

  /** Nothing if it cannot be run here, or a case gets a verdict that the bound does not permit. */
  private Optional<Timing> time(Example example, Permitted bound, long mostMillis)
      throws InterruptedException {
    Limits trial = problem.judged().limits().withCpuMillis(mostMillis);
    Digest digest =
        new Digest().add(Runtime.version() + " " + trial + problem.digest() + example.entryPoint);
    digest.add(bound.cases().text() + new TreeSet<>(bound.verdicts()));
    example.program.addTo(digest);
    String key = digest.hex();
    Optional<Long> millis =
        options.cache().get(key).map(bytes -> Long.valueOf(new String(bytes, UTF_8)));
    if (millis.isEmpty()) {
      millis = measure(example, bound, trial);
      millis.ifPresent(found -> options.cache().put(key, found.toString().getBytes(UTF_8)));
    }
    return millis.filter(found -> found != NO_TIME).map(found -> new Timing(example, found));
  }

  /** Nothing where the machine is at fault, since it may do better next time. */
  private Optional<Long> measure(Example example, Permitted bound, Limits trial)
      throws InterruptedException {
    List<TestCase> cases =
        problem.cases().stream().filter(each -> bound.cases().matches(each.name())).toList();
    GradeResult result;
    try {
      result = run(example, cases, bound, trial, /* fresh= */ false);
    } catch (UnusableInputException cannotRunHere) {
      return Optional.empty();
    }
    if (result.verdict() == Verdict.JE) {
      return Optional.empty();
    } else if (result.verdict() == Verdict.CE || bound.breach(result).isPresent()) {
      return Optional.of(NO_TIME);
    }
    // Shared runs find the slowest case quickly; a fresh JVM then times it without a warm JIT.
    CaseResult hardest =
        Collections.max(result.cases(), Comparator.comparingLong(CaseResult::cpuMillis));
    List<TestCase> again = List.of(cases.get(result.cases().indexOf(hardest)));
    long fresh =
        hardest.shared() ? run(example, again, bound, trial, /* fresh= */ true).peakCpuMillis() : 0;
    return Optional.of(Math.max(hardest.cpuMillis(), fresh));
  }

  private GradeResult run(
      Example example, List<TestCase> cases, Permitted bound, Limits trial, boolean fresh)
      throws InterruptedException {
    StopAfter stop =
        bound.verdicts().equals(Set.of(Verdict.AC)) ? StopAfter.FAILURE : StopAfter.TIMEOUT;
    ExampleGrader grader = problem.exampleGrader();
    return grader.grade(
        trial(cases),
        example,
        trial,
        stop,
        fresh,
        fresh ? event -> {} : event -> showProgress(example, event, cases.size()));
  }

  private void showProgress(Example example, Event event, int cases) {
    int done = event instanceof Event.CaseFinished finished ? finished.index() + 1 : 0;
    if (event instanceof Event.Running
        || (done > 0 && done < cases && System.nanoTime() - progressDue >= 0)) {
      note("deriving a time limit: " + example.name() + ", case " + (done + 1) + " of " + cases);
      progressDue = System.nanoTime() + PROGRESS_NANOS;
    }
  }

  private void note(String remark) {
    options.notes().accept(problem.folder().about(remark));
  }
}
