package grundy.authoring.strength;

import grundy.authoring.OwnVerifier.Progress;
import grundy.engine.Engine;
import grundy.engine.compile.Compilation;
import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.IncludedSources;
import grundy.engine.compile.SourceFile;
import grundy.engine.judge.CaseJudge;
import grundy.engine.judge.Failure;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.OrderedRuns;
import grundy.engine.run.Executable;
import grundy.engine.run.JavaExecutable;
import grundy.engine.run.KeptJvm;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The mutants and the filed wrong solutions of one problem, and the running of them. */
final class MutantRuns implements AutoCloseable {
  /** Of more mutations than this, a sample is taken. */
  static final int MAX_MUTATIONS = 160;

  /** A program that may be wrong. It has no mutation if it is a filed solution. */
  record Mutant(String file, @Nullable Mutation mutation, Executable program) {}

  /**
   * A mutant that passes the small cases.
   *
   * @param witness the shortest of the pool's small inputs that it fails on
   */
  record Survivor(Mutant mutant, Optional<Probe> witness) {}

  /** Work on one item, with a JVM that is kept for the thread. */
  interface Step<A, B> {
    B on(A item, KeptJvm jvm) throws InterruptedException;
  }

  final InputPool pool;
  private final Engine engine;
  private final StrengthPlan plan;
  private final Progress progress;
  private final String file;
  private final List<KeptJvm> jvms =
      Stream.generate(KeptJvm::new).limit(GradeOptions.defaultJobs()).toList();
  private int count;

  MutantRuns(Engine engine, StrengthPlan plan, Progress progress) throws InterruptedException {
    this.engine = engine;
    this.plan = plan;
    this.progress = progress;
    this.file = plan.reference().files().get(0).name();
    Compilation compilation = compile(plan.reference().files().get(0).text());
    if (!(compilation instanceof Compiled compiled)) {
      throw new UnusableInputException(
          "the reference " + file + " cannot run: " + ((Compilation.Failed) compilation).message());
    }
    try (CaseJudge reference = open(executable(compiled), KeptJvm.NONE)) {
      this.pool = new InputPool(plan, reference, progress);
    }
  }

  /** How many mutants {@link #survivors} has run. */
  int count() {
    return count;
  }

  /** Runs every mutant on these small cases, and searches on for those that pass. */
  List<Survivor> survivors(List<Probe> cases) throws InterruptedException {
    List<Mutation> all = Mutator.mutations(plan.reference().files().get(0).text());
    noteOnSample(all.size()).ifPresent(pool.notes::add);
    List<Mutant> mutants = new ArrayList<>();
    plan.wrong().forEach((name, program) -> mutants.add(new Mutant(name, null, program)));
    each(
            "compiling mutants",
            Mutator.sample(all, MAX_MUTATIONS),
            (mutation, jvm) -> build(mutation))
        .forEach(built -> built.ifPresent(mutants::add));
    count = mutants.size();
    Step<Mutant, Optional<Survivor>> search =
        (mutant, jvm) -> {
          try (CaseJudge judge = open(mutant.program(), jvm)) {
            return firstFailed(mutant, judge, cases).isPresent()
                ? Optional.empty()
                : Optional.of(new Survivor(mutant, firstFailed(mutant, judge, pool.small)));
          }
        };
    return each("running mutants", mutants, search).stream().flatMap(Optional::stream).toList();
  }

  static Optional<String> noteOnSample(int mutations) {
    return Optional.of(
            "Of %s, %d were tried."
                .formatted(Words.count(mutations, "possible change"), MAX_MUTATIONS))
        .filter(note -> mutations > MAX_MUTATIONS);
  }

  /** The first input that it fails on, or takes too long for. It may have been a shared run. */
  Optional<Probe> firstFailed(Mutant mutant, CaseJudge judge, List<Probe> probes)
      throws InterruptedException {
    for (Probe probe : probes) {
      long millis =
          mutant.mutation() == null ? plan.problem().limits().cpuMillis() : probe.patienceMillis();
      if (judge
          .probeWithin(probe.data(), millis)
          .filter(run -> run.verdict() == Verdict.AC)
          .isEmpty()) {
        return Optional.of(probe);
      }
    }
    return Optional.empty();
  }

  /** Its failure in a fresh JVM under the problem's own limits, if that is how it ends. */
  Optional<Failure> proof(CaseJudge judge, Probe probe) throws InterruptedException {
    return Optional.of(judge.examineFresh(probe.data()))
        .filter(outcome -> outcome.verdict() != Verdict.AC)
        .map(
            outcome ->
                Failure.of(probe.name(), plan.problem(), judge.program(), probe.data(), outcome));
  }

  CaseJudge open(Executable program, KeptJvm jvm) {
    Problem problem = plan.problem();
    return new CaseJudge(program, problem.limits(), problem.checker(), /* share= */ true, jvm);
  }

  /** The results are in the order of the items, on however many threads. */
  <A, B> List<B> each(String doing, List<A> items, Step<A, B> step) throws InterruptedException {
    List<B> results = new ArrayList<>();
    new OrderedRuns<B>(items.size(), results::add)
        .run(
            jvms.stream()
                .<OrderedRuns.Lane<B>>map(jvm -> at -> step.on(items.get((int) at), jvm))
                .toList(),
            () -> progress.next(results.size(), items.size(), doing));
    return results;
  }

  private Optional<Mutant> build(Mutation mutation) throws InterruptedException {
    return compile(mutation.source()) instanceof Compiled compiled
        ? Optional.of(new Mutant(file, mutation, executable(compiled)))
        : Optional.empty();
  }

  private Compilation compile(String source) throws InterruptedException {
    List<SourceFile> files = new ArrayList<>(plan.reference().files());
    files.set(0, new SourceFile(file, source));
    return new IncludedSources(plan.problem())
        .compileWith(engine.compiler(), plan.reference().with(files, List.of()), null, null);
  }

  /** As a helper it may stay in a shared JVM for longer, since its time gives nobody a verdict. */
  private Executable executable(Compiled compiled) {
    return JavaExecutable.helper(
        engine.machine(), file, compiled.program(), compiled.fileByClass(), null);
  }

  @Override
  public void close() {
    jvms.forEach(KeptJvm::close);
  }
}
