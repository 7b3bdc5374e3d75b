package grundy.engine.judge;

import grundy.engine.compile.Compilation;
import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.SourceCompiler;
import grundy.engine.compile.SourceMessage;
import grundy.engine.run.Machine;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The steps that a grading and a stress test share: compile the job's program, hand it to the work
 * that runs it, and turn a fault of the judge into the verdict JE.
 */
public final class Grading {
  /** Runs the program, and puts a verdict into the {@link #result}. */
  public interface Work {
    void run(Compiled program) throws InterruptedException;
  }

  private final Machine machine;
  private final SourceCompiler compiler;
  private final Problem problem;
  private final Job job;
  private final Consumer<Event> listener;
  private final ResultBuilder result;
  private final List<CaseJudge> opened = new ArrayList<>();

  public Grading(
      Machine machine,
      SourceCompiler compiler,
      Problem problem,
      Job job,
      Consumer<Event> listener) {
    this.machine = machine;
    this.compiler = compiler;
    this.problem = problem;
    this.job = job;
    this.listener = listener;
    this.result = GradeResult.builder(problem, job);
  }

  public GradeResult run(Work work) throws InterruptedException {
    GradeOptions options = job.options();
    try {
      tell(new Event.Compiling());
      machine.warmUp(options.limits(), options.jobs(), !options.fresh());
      Compilation compilation =
          new IncludedSources(problem)
              .compileWith(compiler, job.submission(), options.mainClass(), options.methodName());
      result.sources(compilation.sources()).adaptations(compilation.adaptations());
      result.confinement(machine.confinement(options.limits()));
      if (compilation instanceof Compilation.Failed failed) {
        result.verdict(Verdict.CE, failed.message()).errors(failed.errors());
      } else {
        work.run((Compiled) compilation);
      }
    } catch (JudgeFaultException | UncheckedIOException e) {
      result.fault(Reasons.of(e));
    } finally {
      opened.forEach(CaseJudge::close);
    }
    return result.build();
  }

  /** For one thread. It is closed when the grading ends. */
  public CaseJudge open(Compiled program, Limits limits) {
    CaseJudge judge =
        new CaseJudge(machine, program, limits, problem.checker(), !job.options().fresh());
    opened.add(judge);
    return judge;
  }

  /** Gives the failure's verdict, in words that speak of the input that the result shows. */
  public void reject(Counterexamples examples, @Nullable String slip, int mostInputBytes) {
    Counterexample example = examples.example(mostInputBytes).orElse(null);
    Failure shown = examples.smallest();
    SourceMessage thrownAt = shown.outcome().thrownAt();
    String doubt = job.submission().encodingDoubt();
    result
        .verdict(shown.outcome().verdict(), shown.message(slip, examples.remark(), doubt))
        .counterexample(example)
        .errors(thrownAt == null ? List.of() : List.of(thrownAt));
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

  public SourceCompiler compiler() {
    return compiler;
  }

  Machine machine() {
    return machine;
  }
}
