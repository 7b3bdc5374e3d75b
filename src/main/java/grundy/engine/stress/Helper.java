package grundy.engine.stress;

import grundy.engine.build.Role;
import grundy.engine.judge.Classifier;
import grundy.engine.judge.Outcome;
import grundy.engine.run.Executable;
import grundy.engine.run.RunFacts;
import grundy.engine.run.Runner;
import grundy.engine.shrink.Effort;
import grundy.engine.shrink.Recording;
import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Answers;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import grundy.problem.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Runs the user's generator or reference. It is confined as a submission is, but its failure is a
 * wrong call, never a verdict. It belongs to one thread.
 */
public final class Helper implements AutoCloseable {
  /** A brute force is not held to the solution's limits. */
  private static final long CPU_MILLIS = 10_000;

  private static final long HURRIED_MILLIS = 1_000;
  private static final int LONGEST_COMPLAINT = 300;

  /** A generator is refused once it has printed one input for so many seeds, and no other. */
  static final int SEEDS_TO_VARY = 200;

  /** A generator's inputs, for one seed after another. */
  public interface Draws {
    Bytes at(long run) throws InterruptedException;
  }

  private final Executable program;
  private final Runner runner;
  private final String cureForSlowness;
  private long slowestMillis;

  /**
   * @param fresh every run gets a JVM of its own
   * @param cureForSlowness what to do when it passes a limit
   */
  public Helper(Executable program, Limits ofSolution, boolean fresh, String cureForSlowness) {
    this.program = program;
    this.runner = program.open(limits(ofSolution), !fresh);
    this.cureForSlowness = cureForSlowness;
  }

  public static Limits limits(Limits ofSolution) {
    return new Limits(
        Math.max(CPU_MILLIS, ofSolution.cpuMillis()),
        Math.max(Limits.DEFAULT.memoryMib(), ofSolution.memoryMib()),
        Math.max(Limits.DEFAULT.outputBytes(), ofSolution.outputBytes()));
  }

  /**
   * From now on a run may take little longer than the slowest so far, so that a hang costs little.
   */
  void hurry() {
    runner.limitTime(HURRIED_MILLIS + 2 * slowestMillis);
  }

  /** The input that a generator prints for this seed. */
  public Bytes generate(long seed) throws InterruptedException {
    Bytes request = program.classes().isPresent() ? Recording.plain(seed) : Bytes.of("");
    Bytes printed = run(request, List.of(Long.toString(seed)), "with the seed " + seed);
    if (printed.head(1).isEmpty()) {
      throw fault(
          "with the seed " + seed, "it printed nothing", "print the input on standard output");
    }
    return printed;
  }

  /** Refuses a generator that prints one input for every seed. The first {@code alike} gave one. */
  public void checkVaries(Draws draws, long alike) throws InterruptedException {
    long first = DistinctInputs.fingerprint(draws.at(0));
    long deadline = System.nanoTime() + Effort.THOROUGH.millis() * 1_000_000;
    long seeds = alike;
    for (; seeds < SEEDS_TO_VARY && System.nanoTime() - deadline < 0; seeds++) {
      if (DistinctInputs.fingerprint(draws.at(seeds)) != first) {
        return;
      }
    }
    throw fault(
        "to vary",
        "it printed one input for " + Words.count(seeds, "seed"),
        "draw its random numbers from the seed in its argument, and not from a fixed one");
  }

  /** A reference's answer. The source is for a message: "the input my.in". */
  public Bytes answer(Bytes input, String source) throws InterruptedException {
    return run(input, List.of(), "on " + source);
  }

  /** A reference that is started anew for each input, which suits a single one. */
  public static Answers answers(Executable reference, Limits ofSolution, String source) {
    return input -> {
      try (Helper helper =
          new Helper(reference, ofSolution, /* fresh= */ true, "give a smaller input")) {
        return helper.answer(input, source);
      }
    };
  }

  /** A reference's answers, for a shrinker. A failure is not looked into. */
  Answers unexplained() {
    return input ->
        attempt(input, List.of())
            .map(run -> Bytes.of(run.output().all()))
            .orElseThrow(() -> fault("on a smaller input", "it did not end well", "mend it"));
  }

  /** A reference's run within this CPU time, which also holds for later runs. */
  RunFacts attempt(Bytes input, long cpuMillis) throws InterruptedException {
    runner.limitTime(cpuMillis);
    return runner.run(input, CaseSetup.NONE);
  }

  /** Nothing if the generator fails, or makes no choices. It must be Java. */
  Optional<Recording> record(long seed, Bytes request) throws InterruptedException {
    return attempt(request, List.of(Long.toString(seed))).flatMap(Recording::of);
  }

  private Optional<RunFacts> attempt(Bytes input, List<String> arguments)
      throws InterruptedException {
    Optional<RunFacts> run =
        Optional.of(runner.run(input, new CaseSetup(arguments, Map.of()))).filter(RunFacts::clean);
    run.ifPresent(facts -> slowestMillis = Math.max(slowestMillis, facts.cpuMillis()));
    return run;
  }

  private Bytes run(Bytes input, List<String> arguments, String occasion)
      throws InterruptedException {
    RunFacts facts = runner.runSurely(input, new CaseSetup(arguments, Map.of()));
    Optional<Outcome> failed =
        new Classifier(program.fileByClass(), runner.limits()).classify(facts);
    if (failed.isEmpty()) {
      return Bytes.of(facts.output().all());
    } else if (failed.get().verdict() != Verdict.RE) {
      throw fault(occasion, failed.get().reason(), cureForSlowness);
    }
    // A Python traceback ends with its cause.
    String said =
        facts.crash() == null ? facts.standardError().strip().replaceFirst("(?s).*\n", "") : "";
    String aside = said.isEmpty() ? "" : " (" + Words.abridge(said, LONGEST_COMPLAINT) + ")";
    throw fault(occasion, failed.get().reason() + aside, "mend it");
  }

  UnusableInputException fault(String occasion, String reason, String cure) {
    return Role.refusal(program.name(), "failed " + occasion + ": " + reason + "; " + cure);
  }

  @Override
  public void close() {
    runner.close();
  }
}
