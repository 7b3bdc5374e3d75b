package grundy.engine.run;

import grundy.engine.rewrite.Program;
import grundy.io.Bytes;
import grundy.io.Words;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A program that is built and ready to run, in any language, whether it is a submission, a checker
 * or a generator. It is safe to share between threads, each of which opens its own {@link Runner}.
 */
public abstract sealed class Executable permits JavaExecutable, Tool {
  private static final int LONGEST_ATTEMPT = 300;

  final Machine machine;
  private final String name;
  private CaseSetup.NamedFiles offered = CaseSetup.NamedFiles.NONE;

  Executable(Machine machine, String name) {
    this.machine = machine;
    this.name = name;
  }

  /** What a message calls it: "the generator Gen.java". */
  public String name() {
    return name;
  }

  /** For a reference that has just been built: it may use the problem's files, or the streams. */
  public Executable offering(CaseSetup.NamedFiles named) {
    offered = new CaseSetup.NamedFiles(named.input(), named.output(), /* optional= */ true);
    return this;
  }

  CaseSetup adapted(CaseSetup setup) {
    return offered.any() ? setup.with(offered) : setup;
  }

  /** With {@code share}, the runs may share a JVM. */
  public Runner open(Limits limits, boolean share) {
    return open(limits, share, KeptJvm.NONE);
  }

  /** The same, with a shared JVM from {@code kept}, where it is left again afterwards. */
  public Runner open(Limits limits, boolean share, KeptJvm kept) {
    return new Runner(this, limits, new SharingPolicy(limits, share, isJudged()), kept);
  }

  /** Its class files, where the judge can read and rewrite them. */
  public Optional<Program> classes() {
    return Optional.empty();
  }

  /** The name of the source of each of its author's classes. */
  public Map<String, String> fileByClass() {
    return Map.of();
  }

  /** Gets ready in the background for a run that is likely to come. */
  public void prepare(Limits limits, boolean share) {}

  /** Whether its time decides a verdict. */
  boolean isJudged() {
    return true;
  }

  /** The program as a shared JVM runs it, if one may. */
  Optional<Program> sharedForm(Limits limits) throws InterruptedException {
    return Optional.empty();
  }

  /** A program that its guard stopped has no facts. */
  RunFacts unlessStopped(RunFacts facts) {
    RunFacts.Crash attempt = facts.crash();
    if (attempt == null || !facts.breaches().contains(RunFacts.Breach.TRESPASS)) {
      return facts;
    }
    String place =
        attempt.frames().stream()
            .filter(frame -> fileByClass().containsKey(frame.className()))
            .map(frame -> fileByClass().get(frame.className()) + ":" + frame.line())
            .findFirst()
            .orElse(name());
    throw machine.unconfinedRefusal(
        place + " was stopped as it tried to " + Words.abridge(attempt.message(), LONGEST_ATTEMPT));
  }

  /** A run in a process of its own, which the caller closes. Pipes stand in for the input. */
  abstract ActiveRun start(
      Bytes input, CaseSetup setup, RunFolder.@Nullable Pipes pipes, Limits limits)
      throws IOException, InterruptedException;
}
