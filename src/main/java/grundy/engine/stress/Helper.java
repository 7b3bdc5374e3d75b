package grundy.engine.stress;

import grundy.engine.judge.CaseJudge;
import grundy.engine.judge.Outcome;
import grundy.engine.run.Recording;
import grundy.engine.run.ResidentJvm;
import grundy.engine.run.RunFacts;
import grundy.engine.run.ToolFacts;
import grundy.engine.run.ToolRun;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import grundy.problem.Ruling;
import grundy.problem.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs the user's generator or reference. It is confined as a submission is, but its failure is a
 * wrong call, never a verdict. It belongs to one thread.
 */
public final class Helper implements AutoCloseable {
  /** A brute force is not held to the solution's limits. */
  private static final long CPU_MILLIS = 10_000;

  private static final long HURRIED_MILLIS = 1_000;
  private static final int LONGEST_COMPLAINT = 300;

  private final HelperProgram program;

  private final String cureForSlowness;
  private final @Nullable ResidentJvm resident;
  private Limits limits;
  private @Nullable CaseJudge alone;
  private long slowestMillis;

  /**
   * @param fresh every run gets a JVM of its own
   * @param cureForSlowness what to do when it passes a limit
   */
  public Helper(HelperProgram program, Limits ofSolution, boolean fresh, String cureForSlowness) {
    this.program = program;
    this.limits = limits(ofSolution);
    this.cureForSlowness = cureForSlowness;
    this.resident =
        program instanceof HelperProgram.InJava java && !fresh
            ? new ResidentJvm(java.machine(), java.compiled().program(), limits)
            : null;
    this.alone = openAlone();
  }

  private @Nullable CaseJudge openAlone() {
    return program instanceof HelperProgram.InJava java
        ? new CaseJudge(
            java.machine(), java.compiled(), limits, (data, output) -> Ruling.ACCEPTED, false)
        : null;
  }

  /**
   * From now on a run may take little longer than the slowest so far, so that a hang costs little.
   */
  void hurry() {
    limits = limits.withCpuMillis(Math.min(limits.cpuMillis(), HURRIED_MILLIS + 2 * slowestMillis));
    if (resident != null) {
      resident.stopRunsAt(limits.cpuMillis());
    }
    if (alone != null) {
      alone.close();
      alone = openAlone();
    }
  }

  public static Limits limits(Limits ofSolution) {
    return new Limits(
        Math.max(CPU_MILLIS, ofSolution.cpuMillis()),
        Math.max(Limits.DEFAULT.memoryMib(), ofSolution.memoryMib()),
        Math.max(Limits.DEFAULT.outputBytes(), ofSolution.outputBytes()));
  }

  /** The input that a generator prints for this seed. */
  public Bytes generate(long seed) throws InterruptedException {
    Bytes request = alone == null ? Bytes.of("") : Recording.plain(seed);
    Bytes printed = run(request, List.of(Long.toString(seed)), "with the seed " + seed);
    if (printed.head(1).isEmpty()) {
      throw fault(
          "with the seed " + seed, "it printed nothing", "print the input on standard output");
    }
    return printed;
  }

  /** A reference's answer. The source is for a message: "the input my.in". */
  public Bytes answer(Bytes input, String source) throws InterruptedException {
    return run(input, List.of(), "on " + source);
  }

  /** A reference's answer, or nothing if it fails, which is not looked into. */
  Optional<Bytes> tryAnswer(Bytes input) throws InterruptedException {
    if (alone != null) {
      return tryJava(input, List.of()).map(run -> Bytes.of(run.output().all()));
    }
    try {
      return Optional.of(answer(input, "a smaller input"));
    } catch (UnusableInputException failed) {
      return Optional.empty();
    }
  }

  /** Nothing if the generator is not Java, fails, or makes no choices. */
  Optional<Recording> record(long seed, Bytes request) throws InterruptedException {
    return tryJava(request, List.of(Long.toString(seed))).flatMap(Recording::of);
  }

  private Optional<RunFacts> tryJava(Bytes input, List<String> arguments)
      throws InterruptedException {
    Optional<RunFacts> run = runResident(input, arguments);
    if (run.isEmpty() && alone != null) {
      run = Optional.of(alone.execute(input, arguments).facts());
    }
    run = run.filter(RunFacts::clean);
    run.ifPresent(facts -> slowestMillis = Math.max(slowestMillis, facts.cpuMillis()));
    return run;
  }

  private Optional<RunFacts> runResident(Bytes input, List<String> arguments)
      throws InterruptedException {
    return resident == null
        ? Optional.empty()
        : resident.run(input, new CaseSetup(arguments, Map.of()));
  }

  private Bytes run(Bytes input, List<String> arguments, String occasion)
      throws InterruptedException {
    if (alone == null) {
      return runTool((HelperProgram.Built) program, input, arguments, occasion);
    }
    Optional<RunFacts> quick = runResident(input, arguments).filter(RunFacts::clean);
    if (quick.isPresent()) {
      return Bytes.of(quick.get().output().all());
    }
    Outcome outcome = alone.execute(input, arguments);
    if (outcome.verdict() != Verdict.AC) {
      throw fault(
          occasion,
          outcome.reason(),
          outcome.verdict() == Verdict.RE ? "mend it" : cureForSlowness);
    }
    return Bytes.of(outcome.facts().output().all());
  }

  private Bytes runTool(
      HelperProgram.Built built, Bytes input, List<String> arguments, String occasion)
      throws InterruptedException {
    try (ToolRun run = built.toolbox().newRun()) {
      ToolFacts facts = run.run(built.tool().with(arguments), input, limits);
      if (facts.breach().isPresent()) {
        throw fault(occasion, "it " + facts.breach().get(), cureForSlowness);
      } else if (facts.exitStatus() != 0) {
        String said = facts.standardError().strip().replaceFirst("(?s).*\n", "");
        throw fault(
            occasion,
            "it ended with status "
                + facts.exitStatus()
                + (said.isEmpty() ? "" : " (" + Words.abridge(said, LONGEST_COMPLAINT) + ")"),
            "mend it");
      }
      slowestMillis = Math.max(slowestMillis, facts.cpuMillis());
      return Bytes.of(run.output().all());
    } catch (IOException e) {
      throw new JudgeFaultException("cannot run " + program.name() + ": " + Reasons.of(e), e);
    }
  }

  UnusableInputException fault(String occasion, String reason, String cure) {
    return HelperProgram.refusal(
        program.name(), "failed " + occasion + ": " + reason + "; " + cure);
  }

  @Override
  public void close() {
    try (resident) {
      if (alone != null) {
        alone.close();
      }
    }
  }
}
