package grundy.engine.stress;

import grundy.engine.compile.Compilation;
import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.SourceCompiler;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.engine.judge.Counterexample;
import grundy.engine.judge.Counterexamples;
import grundy.engine.judge.Failure;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeRequest;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Judge;
import grundy.engine.judge.Verdict;
import grundy.engine.run.Confinement;
import grundy.engine.run.Machine;
import grundy.engine.shrink.Effort;
import grundy.engine.stress.StressResult.Shrunk;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.LineChecker;
import grundy.problem.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One stress test, and what is known of it so far. */
final class Session {
  /** More than a generator may print: the input that fails is the whole point of the search. */
  private static final int LONGEST_INPUT = 64 << 20;

  private final Machine machine;
  private final SourceCompiler compiler;
  private final GradeRequest request;
  private final Problem problem;
  private final GradeOptions options;
  private final StressPlan plan;
  private final Consumer<StressEvent> listener;
  private final Search search;
  private final List<String> notes = new ArrayList<>();
  private Confinement confinement = new Confinement(false, false, List.of());
  private List<SourceFile> sources;
  private List<String> adaptations;
  private List<SourceMessage> errors = List.of();
  private @Nullable Counterexample counterexample;
  private @Nullable Shrunk shrunk;
  private long drawsForShortest;

  Session(
      Machine machine,
      SourceCompiler compiler,
      GradeRequest request,
      StressPlan plan,
      Consumer<StressEvent> listener) {
    this.machine = machine;
    this.compiler = compiler;
    this.request = request;
    this.problem = request.problem();
    this.options = request.options();
    this.plan = plan;
    this.listener = listener;
    this.search = new Search(plan, listener);
    this.sources = request.submission().files();
    this.adaptations = request.submission().adaptations();
  }

  StressResult run() throws InterruptedException {
    List<StressWorker> workers = new ArrayList<>();
    try {
      listener.accept(new StressEvent.Compiling());
      machine.warmUp(options.limits(), options.jobs(), !options.fresh());
      Compilation compilation = compiler.compile(request.submission(), request.entry());
      sources = compilation.sources();
      adaptations = compilation.adaptations();
      confinement = machine.confinement(options.limits());
      notes.addAll(confinement.notes());
      if (compilation instanceof Compilation.Failed failed) {
        errors = failed.errors();
        return result(Verdict.CE, failed.message());
      }
      StressPrograms programs = StressPrograms.of((Compiled) compilation, request, plan, compiler);
      while (workers.size() < Math.min(options.jobs(), plan.runs())) {
        workers.add(new StressWorker(machine, request, plan, programs));
      }
      Failure failure = search.run(workers);
      return failure == null ? nothingFound(workers) : reject(failure, programs, workers.get(0));
    } catch (JudgeFaultException | UncheckedIOException e) {
      return result(Verdict.JE, Judge.faultMessage(Reasons.of(e)));
    } finally {
      workers.forEach(StressWorker::close);
    }
  }

  private StressResult nothingFound(List<StressWorker> workers) {
    long unconfirmed = workers.stream().mapToLong(StressWorker::unconfirmed).sum();
    if (search.runs() < Math.min(plan.runs(), cycle())) {
      notes.add(
          "Time ran out before every family was drawn"
              + (plan.size() == null ? " at every size" : "")
              + "; the command that repeats the run gets that far.");
    }
    String games =
        search.games() == 0 ? "" : " of " + Words.count(search.games(), "game") + " in all";
    String counts = Words.count(search.runs(), "run") + games;
    if (unconfirmed > 0) {
      return result(
          Verdict.AC,
          "No failure came back in "
              + counts
              + ", but "
              + Words.count(unconfirmed, "input")
              + " failed once and then passed in fresh JVMs. It answers differently on the same"
              + " input: look for random numbers, the clock or threads.");
    }
    return result(
        Verdict.AC,
        "Nothing failed in " + counts + ". That is not a proof that the solution is right.");
  }

  private StressResult reject(Failure first, StressPrograms programs, StressWorker worker)
      throws InterruptedException {
    Verdict verdict = first.outcome().verdict();
    listener.accept(new StressEvent.Shrinking(verdict));
    Failure start = problem.games().isPresent() ? first : shortestLike(first, worker);
    Counterexamples examples =
        new Counterexamples(
            problem,
            programs.solution(),
            worker.caseJudge(),
            input -> worker.answer(input, "a smaller input"),
            start);
    try {
      examples.shrink(Effort.THOROUGH);
    } catch (JudgeFaultException | UncheckedIOException e) {
      notes.add("Shrinking ended early: " + Words.sentenceEnd(Reasons.of(e)));
    }
    Failure smallest = examples.smallest();
    counterexample = examples.example(LONGEST_INPUT).orElse(null);
    if (examples.isShrunk() || !start.source().equals(first.source())) {
      shrunk = new Shrunk(first.games(), smallest.games());
    }
    SourceMessage thrownAt = smallest.outcome().thrownAt();
    errors = thrownAt == null ? List.of() : List.of(thrownAt);
    doubtReference(smallest.data());
    // A tiny input is too little evidence for a slip, but words it with the right numbers.
    String cause =
        first.cause() == null || smallest.cause() == null ? first.cause() : smallest.cause();
    return result(verdict, smallest.message(cause, examples.remark()));
  }

  private void doubtReference(CaseData data) {
    if (plan.reference() == null || problem.games().isEmpty()) {
      return;
    }
    Bytes right = problem.games().get().solve(data.input());
    try {
      if (new LineChecker().check(new CaseData(data.input(), right), data.answer()).isPresent()) {
        notes.add("Your reference is wrong on this input: Grundy's own gives another answer.");
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Failure shortestLike(Failure first, StressWorker worker) throws InterruptedException {
    Shortest shortest = Shortest.find(worker, first, search.runs(), plan, notes::add);
    drawsForShortest = shortest.draws();
    notes.add(
        "This is the shortest input with this failure among the first "
            + Words.number(shortest.draws())
            + " that the generator printed.");
    return shortest.failure();
  }

  /** The runs after which every family has been drawn at every size. */
  private long cycle() {
    return plan.generator() == null
        ? new Schedule(problem.games().orElseThrow().families(), plan).cycle()
        : 1;
  }

  /**
   * A search is repeated by its number of runs, which a slower machine reaches too. Fewer than a
   * cycle would be spread over it, and so be other inputs.
   */
  private String command() {
    long drawn = Math.max(search.runs(), drawsForShortest);
    return request.command() + " --runs " + Math.min(plan.runs(), Math.max(drawn, cycle()));
  }

  private StressResult result(Verdict verdict, String message) {
    return new StressResult(
        GradeResult.FORMAT_VERSION,
        problem.id(),
        problem.title(),
        verdict,
        options.seed(),
        confinement.sandbox(),
        message,
        null,
        null,
        Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
        command(),
        options.limits(),
        adaptations,
        List.copyOf(notes),
        search.runs(),
        search.games(),
        search.millis() / 1000.0,
        shrunk,
        counterexample,
        errors,
        sources);
  }
}
