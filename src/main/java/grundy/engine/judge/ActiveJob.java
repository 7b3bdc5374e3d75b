package grundy.engine.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.compile.Compilation;
import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.IncludedSources;
import grundy.engine.compile.SourceCompiler;
import grundy.engine.compile.SourceMessage;
import grundy.engine.compile.Submission;
import grundy.engine.diagnosis.Cause;
import grundy.engine.diagnosis.JavaSlip;
import grundy.engine.run.Executable;
import grundy.engine.run.JavaExecutable;
import grundy.engine.run.KeptJvm;
import grundy.engine.run.Machine;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.Words;
import grundy.problem.Checker;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Ruling;
import grundy.problem.Verdict;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The steps that a grading and a stress test share: compile the job's program, hand it to the work
 * that runs it, and turn a fault of the judge into the verdict JE.
 */
public final class ActiveJob {
  /** Runs the program, and puts a verdict into the {@link #result}. */
  public interface Work {
    void run(Executable program) throws InterruptedException;
  }

  private final Machine machine;
  private final KeptJvm kept;
  private final KeptJvm ownJvm = new KeptJvm();
  private final SourceCompiler compiler;
  private final Problem problem;
  private final Job job;
  private final Consumer<Event> listener;
  private final ResultBuilder result;
  private final List<CaseJudge> opened = new ArrayList<>();
  private @Nullable Compiled compiled;

  public ActiveJob(
      Machine machine,
      KeptJvm kept,
      SourceCompiler compiler,
      Problem problem,
      Job job,
      Consumer<Event> listener) {
    this.machine = machine;
    this.kept = kept.equals(KeptJvm.NONE) ? ownJvm : kept;
    this.compiler = compiler;
    this.problem = problem;
    this.job = job;
    this.listener = listener;
    this.result = GradeResult.builder(problem, job);
  }

  public GradeResult run(Work work) throws InterruptedException {
    return orFault(
        () -> {
          GradeOptions options = job.options();
          tell(new Event.Compiling());
          boolean plain = !problem.rules().isInteractiveOrMultiPass();
          machine.warmUp(
              options.limits(),
              plain && options.fresh() ? options.jobs() : 1,
              plain && !options.fresh());
          Compilation compilation = compile();
          result.sources(compilation.sources()).adaptations(compilation.adaptations());
          result.confinement(machine.confinement(options.limits()));
          if (compilation instanceof Compilation.Failed failed) {
            result.verdict(Verdict.CE, failed.message()).errors(failed.errors());
          } else {
            compiled = (Compiled) compilation;
            work.run(compiled.on(machine));
          }
        });
  }

  interface Steps {
    void run() throws InterruptedException;
  }

  GradeResult orFault(Steps steps) throws InterruptedException {
    try {
      steps.run();
    } catch (JudgeFaultException | UncheckedIOException e) {
      result.fault(Reasons.of(e));
    } finally {
      opened.forEach(CaseJudge::close);
      ownJvm.close();
    }
    return result.build();
  }

  private Compilation compile() throws InterruptedException {
    Submission submission = job.submission();
    long bytes =
        submission.files().stream().mapToLong(file -> file.text().getBytes(UTF_8).length).sum();
    if (bytes > problem.rules().maxSourceBytes()) {
      String message =
          "The source has "
              + Words.count(bytes, "byte")
              + ", and the problem allows "
              + Words.number(problem.rules().maxSourceBytes())
              + ".";
      return new Compilation.Failed(
          message, List.of(), submission.files(), submission.adaptations());
    }
    // A program that breaks the rule is still this problem's, and must be told so.
    boolean matching = job.options().purpose() == GradeOptions.Purpose.MATCH;
    return new IncludedSources(problem, matching ? List.of() : problem.rules().forbidden())
        .compileWith(compiler, submission, job.options().mainClass(), job.options().methodName());
  }

  /** For one thread. It is closed when the grading ends. */
  public CaseJudge open(Executable program, Limits limits) {
    boolean unanswered = job.input() != null && job.input().answer() == null;
    Checker checker = unanswered ? (data, output) -> Ruling.ACCEPTED : problem.checker();
    CaseJudge judge = new CaseJudge(program, limits, checker, !job.options().fresh(), kept);
    opened.add(judge);
    return judge;
  }

  /** Advice on an accepted submission. The problem's own reference needs none. */
  @Nullable String tip() {
    return compiled == null || problem.isReference(compiled.sources().get(0).text())
        ? null
        : compiled.tip();
  }

  /** Gives the failure's verdict, in words that speak of the input that the result shows. */
  public void reject(Counterexamples examples, @Nullable Cause slip, int mostInputBytes) {
    result.counterexample(examples.example(mostInputBytes).orElse(null));
    reject(examples.smallest(), slip, examples.remark());
  }

  /**
   * The cause of a failure that has been shrunk: a line that a run proves guilty, or else the
   * guess. Where no line is, the mistake may be one about the game, so a game to play is looked
   * for.
   */
  public @Nullable Cause findCause(Counterexamples examples, CaseJudge judge, @Nullable Cause guess)
      throws InterruptedException {
    if (compiled == null || examples.remark() == Cause.Plain.UNSTEADY) {
      return guess;
    }
    Compiled program = compiled;
    // Their shared JVM passes to the copies.
    opened.forEach(CaseJudge::close);
    SlipSearch.Copies copies =
        copy ->
            JavaExecutable.submission(machine, copy, program.fileByClass())
                .open(job.options().limits(), true, kept);
    Optional<JavaSlip> proved =
        new SlipSearch(program, problem.rules().includedSources().keySet(), copies, judge)
            .find(examples.smallest(), examples.original());
    if (proved.isPresent()) {
      return proved.get();
    }
    examples.findPlayable();
    return guess;
  }

  void reject(Failure shown, @Nullable Cause slip, @Nullable Cause remark) {
    SourceMessage place = shown.outcome().thrownAt();
    Cause cause = slip == null ? remark : slip;
    result
        .cause(cause == null ? null : Diagnosis.of(cause))
        .verdict(
            shown.outcome().verdict(),
            shown.message(slip, remark, job.submission().encodingDoubt()))
        .errors(place == null ? List.of() : List.of(place));
  }

  /** How many lanes can start at no cost: those that need a JVM anyway, or have one waiting. */
  int readyLanes() {
    return job.options().fresh()
        ? job.options().jobs()
        : machine.countSpares(job.options().limits(), /* share= */ true);
  }

  public void tell(Event event) {
    listener.accept(event);
  }

  public Problem problem() {
    return problem;
  }

  public Job job() {
    return job;
  }

  public ResultBuilder result() {
    return result;
  }
}
