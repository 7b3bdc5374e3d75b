package grundy.engine;

import grundy.engine.build.ToolBuilder;
import grundy.engine.compile.SourceCompiler;
import grundy.engine.compile.Submission;
import grundy.engine.judge.ActiveJob;
import grundy.engine.judge.Event;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Grader;
import grundy.engine.judge.Job;
import grundy.engine.judge.Judge;
import grundy.engine.judge.SuiteJudge;
import grundy.engine.match.ProgramFinder;
import grundy.engine.run.Executable;
import grundy.engine.run.KeptJvm;
import grundy.engine.run.Machine;
import grundy.engine.run.Toolbox;
import grundy.engine.stress.Stress;
import grundy.engine.stress.StressPlan;
import grundy.engine.stress.StressResult;
import grundy.io.FileCache;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.Shutdown;
import grundy.problem.Limits;
import grundy.problem.Problem;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The grader that runs on this machine. It owns the compiler and every process and temporary file,
 * and closing it ends them all.
 */
public final class Engine implements Grader, AutoCloseable {
  private final Machine machine;
  private final SourceCompiler compiler;
  private final Supplier<List<Problem>> builtIn;
  private final Map<String, Problem> problems = new ConcurrentHashMap<>();
  private final Deque<Runnable> cleanUps = new ConcurrentLinkedDeque<>();

  /**
   * A program that fails a sample is tried on the {@code builtIn} problems, in case it solves one.
   */
  public Engine(Machine machine, SourceCompiler compiler, Supplier<List<Problem>> builtIn) {
    this.machine = machine;
    this.compiler = compiler;
    this.builtIn = builtIn;
  }

  @Override
  public void add(Problem problem) {
    problems.put(problem.key(), problem);
  }

  @Override
  public GradeResult grade(Job job, Consumer<Event> listener) throws InterruptedException {
    return grade(job, KeptJvm.NONE, listener);
  }

  @Override
  public GradeResult grade(Job job, KeptJvm kept, Consumer<Event> listener)
      throws InterruptedException {
    try {
      ActiveJob active = begin(withProgramChosen(job), kept, listener);
      return active.problem().tests().isPresent()
          ? new SuiteJudge(active, machine, compiler).grade()
          : new Judge(active, builtIn).grade();
    } catch (JudgeFaultException e) {
      return GradeResult.builder(problemOf(job), job).fault(Reasons.of(e)).build();
    } finally {
      Shutdown.yieldIfBegun();
    }
  }

  /** Grades a package's example solution in another language, in place of the job's sources. */
  public GradeResult grade(Job job, Executable built, Consumer<Event> listener)
      throws InterruptedException {
    try {
      return new Judge(begin(job, KeptJvm.NONE, listener), builtIn).grade(built);
    } finally {
      Shutdown.yieldIfBegun();
    }
  }

  /**
   * Searches for an input that the job's program fails on. The job's command has no {@code --runs}
   * or {@code --seconds}: the result's command gets the {@code --runs} that repeats the search.
   *
   * @throws UnusableInputException if the plan does not suit the problem, or its programs fail
   */
  public StressResult stress(Job job, StressPlan plan, Consumer<Event> listener)
      throws InterruptedException {
    try {
      return new Stress(begin(withProgramChosen(job), KeptJvm.NONE, listener), plan).run();
    } finally {
      Shutdown.yieldIfBegun();
    }
  }

  /** Of several files, only the problem's program is compiled. */
  private Job withProgramChosen(Job job) throws InterruptedException {
    if (job.submission().files().size() < 2 || job.submission().supporting() != null) {
      return job;
    }
    ProgramFinder finder = new ProgramFinder(List.of(problemOf(job)), builtIn.get());
    Submission program = Objects.requireNonNull(finder.findOne(job, this).program());
    return new Job(job.problem(), program, job.options(), job.command(), job.input());
  }

  private ActiveJob begin(Job job, KeptJvm kept, Consumer<Event> listener) {
    return new ActiveJob(machine, kept, compiler, problemOf(job), job, listener);
  }

  private Problem problemOf(Job job) {
    Problem problem = problems.get(job.problem());
    if (problem == null) {
      throw new JudgeFaultException("this grader does not have the problem " + job.problem());
    }
    return problem;
  }

  /** As {@link #warmUp}, for a judge that stays and has time until the next grading. */
  public void prepare(GradeOptions options) {
    compiler.prepare();
    if (options.fresh()) {
      warmUp(options);
    } else {
      machine.prepare(options.limits(), options.jobs());
    }
  }

  /** Starts the JVMs of the next grading in the background. */
  public void warmUp(GradeOptions options) {
    machine.warmUp(options.limits(), options.jobs(), !options.fresh());
  }

  /**
   * A grader on the same machine with a confined compiler of its own, which ends with this engine.
   */
  Engine withAnotherCompiler() throws InterruptedException {
    SourceCompiler another = compiler.startConfined(machine);
    onClose(another::close);
    another.prepare();
    return new Engine(machine, another, builtIn);
  }

  /**
   * Builds programs that last until the engine is {@linkplain #release released}.
   *
   * @param ofSubmission for the JVM that is started to try the sandbox, so that a grading can use
   *     it
   */
  public ToolBuilder newBuilder(FileCache cache, Limits ofSubmission) {
    Toolbox toolbox = new Toolbox(machine, ofSubmission);
    onClose(toolbox::close);
    return new ToolBuilder(machine, compiler, toolbox, cache, ToolBuilder.USUAL_LIMITS);
  }

  public Machine machine() {
    return machine;
  }

  public SourceCompiler compiler() {
    return compiler;
  }

  /** For what must last as long as the engine, such as an unpacked problem. */
  public void onClose(Runnable cleanUp) {
    cleanUps.push(cleanUp);
  }

  /** Does what {@link #onClose} was given, and leaves the machine and the compiler running. */
  public void release() {
    for (Runnable cleanUp; (cleanUp = cleanUps.poll()) != null; ) {
      cleanUp.run();
    }
  }

  @Override
  public void close() {
    try (machine;
        compiler) {
      release();
    }
  }
}
