package grundy.engine.judge;

import grundy.engine.compile.Compilation;
import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.SourceCompiler;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.engine.run.Confinement;
import grundy.engine.run.Machine;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Grades submissions. It is safe to share between threads, and an interrupt drops a grading. */
public final class Judge {
  private static final int LONGEST_INPUT = 256 << 10;

  private final Machine machine;
  private final SourceCompiler compiler;
  private final Supplier<List<Problem>> otherProblems;

  /** A program that fails a sample is tried on {@code otherProblems}, in case it solves one. */
  public Judge(Machine machine, SourceCompiler compiler, Supplier<List<Problem>> otherProblems) {
    this.machine = machine;
    this.compiler = compiler;
    this.otherProblems = otherProblems;
  }

  /** A fault of the judge is a result, with the verdict JE. A wrong call is thrown. */
  public GradeResult grade(GradeRequest request, Consumer<Event> listener)
      throws InterruptedException {
    Grading grading = new Grading(request, listener);
    try {
      return grading.run();
    } catch (JudgeFaultException | UncheckedIOException e) {
      return grading.fault(Reasons.of(e));
    }
  }

  /** The message of the verdict JE. */
  public static String faultMessage(String reason) {
    return "The judge failed, which says nothing about the solution: " + Words.sentenceEnd(reason);
  }

  /** One grading, and what is known of it so far. */
  private final class Grading {
    private final GradeRequest request;
    private final GradeOptions options;
    private final Consumer<Event> listener;
    private Confinement confinement = new Confinement(false, false, List.of());
    private List<SourceFile> sources;
    private List<String> adaptations;
    private List<CaseResult> cases = List.of();
    private List<SourceMessage> errors = List.of();
    private @Nullable Counterexample counterexample;

    Grading(GradeRequest request, Consumer<Event> listener) {
      this.request = request;
      this.options = request.options();
      this.listener = listener;
      this.sources = request.submission().files();
      this.adaptations = request.submission().adaptations();
    }

    GradeResult run() throws InterruptedException {
      listener.accept(new Event.Compiling());
      machine.warmUp(options.limits(), options.jobs(), !options.fresh());
      Compilation compilation = compiler.compile(request.submission(), request.entry());
      sources = compilation.sources();
      adaptations = compilation.adaptations();
      confinement = machine.confinement(options.limits());
      if (compilation instanceof Compilation.Failed failed) {
        errors = failed.errors();
        return result(Verdict.CE, failed.message());
      }
      List<TestCase> testCases = request.problem().cases(options.seed());
      if (testCases.isEmpty()) {
        return fault("the problem has no cases");
      }
      Compiled program = (Compiled) compilation;
      List<CaseJudge> caseJudges = new ArrayList<>();
      try {
        while (caseJudges.size() < Math.min(options.jobs(), testCases.size())) {
          caseJudges.add(
              new CaseJudge(
                  machine,
                  program,
                  options.limits(),
                  request.problem().checker(),
                  !options.fresh()));
        }
        listener.accept(new Event.Running(testCases.stream().map(TestCase::name).toList()));
        CaseLoop.Findings findings =
            new CaseLoop(request, program, testCases, listener).run(caseJudges);
        cases = findings.cases();
        return findings.first() == null
            ? withoutFailure()
            : reject(findings.first(), program, caseJudges.get(0));
      } finally {
        caseJudges.forEach(CaseJudge::close);
      }
    }

    private GradeResult withoutFailure() {
      for (CaseResult result : cases) {
        if (result.failed()) {
          return fault("on case " + result.name() + ", " + result.message());
        }
      }
      return result(
          Verdict.AC,
          cases.size() == 1
              ? "The case passed."
              : "All " + Words.number(cases.size()) + " cases passed.");
    }

    private GradeResult reject(Failure failure, Compiled program, CaseJudge caseJudge)
        throws InterruptedException {
      Verdict verdict = failure.outcome().verdict();
      SourceMessage thrownAt = failure.outcome().thrownAt();
      errors = thrownAt == null ? List.of() : List.of(thrownAt);
      String cause = failure.cause();
      Problem problem = request.problem();
      Counterexamples examples =
          new Counterexamples(
              problem,
              program,
              caseJudge,
              input -> problem.games().orElseThrow().solve(input),
              failure);
      try {
        listener.accept(new Event.Investigating(verdict));
        boolean mayBeMistaken = options.investigate() && failsFromTheStart(verdict);
        if (mayBeMistaken) {
          MistakenProblem.prepare(machine);
        }
        if (options.investigate()) {
          examples.shrinkBriefly();
        } else if (verdict == Verdict.WA) {
          examples.isolate();
        }
        if (mayBeMistaken) {
          List<Problem> others = MistakenProblem.candidates(problem, cases, otherProblems.get());
          cause =
              MistakenProblem.diagnose(machine, program, problem, failure, others).orElse(cause);
        }
      } catch (JudgeFaultException | UncheckedIOException e) {
        // The verdict stands without a smaller input.
      }
      counterexample = examples.example(LONGEST_INPUT).orElse(null);
      String remark = examples.remark();
      if (remark == null && counterexample != null && answersOtherwise(examples, failure)) {
        remark = "A smaller input fails too.";
      }
      return result(verdict, failure.message(cause, remark));
    }

    /** Then the message and the counterexample would seem to contradict each other. */
    private static boolean answersOtherwise(Counterexamples examples, Failure failure) {
      return failure.game() >= 0 && !examples.smallest().actual().equals(failure.actual());
    }

    private boolean failsFromTheStart(Verdict verdict) {
      return (verdict == Verdict.WA || verdict == Verdict.RE)
          && request.problem().games().isPresent()
          && cases.stream().anyMatch(result -> result.sample() && result.failed());
    }

    GradeResult fault(String reason) {
      return result(Verdict.JE, faultMessage(reason));
    }

    private GradeResult result(Verdict verdict, String message) {
      return new GradeResult(
          GradeResult.FORMAT_VERSION,
          request.problem().id(),
          request.problem().title(),
          verdict,
          options.seed(),
          confinement.sandbox(),
          message,
          null,
          Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
          request.command(),
          options.limits(),
          adaptations,
          confinement.notes(),
          cases,
          counterexample,
          errors,
          sources);
    }
  }
}
