package grundy.engine.judge;

import grundy.engine.compile.Compilation;
import grundy.engine.compile.SourceCompiler;
import grundy.engine.compile.TestSources;
import grundy.engine.compile.Unbuilt;
import grundy.engine.compile.Wire;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.TestVerdicts.Judged;
import grundy.engine.rewrite.Program;
import grundy.engine.run.Executable;
import grundy.engine.run.JavaExecutable;
import grundy.engine.run.Machine;
import grundy.engine.run.TestFacts;
import grundy.engine.run.TestRunner;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Scorecard;
import grundy.problem.TestCase;
import grundy.problem.TestSuite;
import grundy.problem.TestSuite.Test;
import grundy.problem.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Grades a submission by a teacher's JUnit tests, each of which is a case. */
public final class SuiteJudge {
  private final ActiveJob active;
  private final Machine machine;
  private final SourceCompiler compiler;
  private final TestSuite suite;
  private final GradeOptions options;
  private final List<TestCase> cases;
  private final Map<String, TestCase> caseByName = new HashMap<>();
  private final Map<String, Judged> judged = new LinkedHashMap<>();

  public SuiteJudge(ActiveJob active, Machine machine, SourceCompiler compiler) {
    this.active = active;
    this.machine = machine;
    this.compiler = compiler;
    this.suite = active.problem().tests().orElseThrow();
    this.options = active.job().options();
    this.cases = active.problem().cases(options.seed());
    cases.forEach(each -> caseByName.put(each.name(), each));
  }

  public GradeResult grade() throws InterruptedException {
    if (active.job().input() != null
        || options.mainClass() != null
        || options.methodName() != null) {
      throw new UnusableInputException(
          "this problem is graded by its JUnit tests, so it takes no input, --main or --method");
    }
    return active.orFault(this::compileAndRun);
  }

  private void compileAndRun() throws InterruptedException {
    ResultBuilder result = active.result();
    Scorecard card = active.problem().scorecard(cases);
    active.tell(new Event.Compiling());
    try (TestRunner first = new TestRunner(machine, suite, options.limits(), !options.fresh())) {
      first.prepare();
      TestSources tests =
          new TestSources(
              suite.sources(),
              suite.provided(),
              suite.solutionTypes(),
              machine.libraries().classPath(suite.libraries()),
              false);
      Wire.Reply built =
          compiler.compile(active.job().submission(), tests, active.problem().rules().forbidden());
      Compilation compilation = built.compilation();
      result.sources(compilation.sources()).adaptations(compilation.adaptations());
      result.confinement(machine.confinement(options.limits()));
      if (compilation instanceof Compilation.Failed failed) {
        result.verdict(Verdict.CE, failed.message()).errors(failed.errors());
      } else {
        run((Compilation.Compiled) compilation, built.unbuilt(), first);
        conclude(card);
      }
    }
    result.score(card.total(), card.groups());
    if (!suite.leftOut().isEmpty()) {
      result.note(suite.leftOut());
    }
  }

  /** One quick JVM does until a test is slow. The rest then go to several that optimise. */
  private void run(Compilation.Compiled compiled, List<Unbuilt> unbuilt, TestRunner first)
      throws InterruptedException {
    Map<String, byte[]> resources = new TreeMap<>(compiled.program().resources());
    // The teacher's take the place of any of the same name.
    resources
        .keySet()
        .removeIf(
            name ->
                suite.resources().keySet().stream()
                    .anyMatch(
                        own -> (own + "/").startsWith(name + "/") || name.startsWith(own + "/")));
    resources.putAll(suite.resources());
    Executable program =
        JavaExecutable.submission(
            machine,
            new Program(compiled.program().classes(), "", resources),
            compiled.fileByClass());
    TestVerdicts verdicts = new TestVerdicts(compiled, unbuilt, options.limits());
    active.tell(new Event.Running(cases.stream().map(TestCase::name).toList()));
    Deque<List<Test>> sets = new ArrayDeque<>(suite.sets());
    while (!sets.isEmpty()) {
      Optional<List<Judged>> quick = judge(first, program, sets.getFirst(), verdicts);
      if (quick.isEmpty()) {
        break;
      } else if (!keep(quick.get())) {
        return;
      }
      sets.removeFirst();
      if (options.fresh()) {
        break;
      }
    }
    first.close();
    runOptimised(program, List.copyOf(sets), verdicts);
  }

  private void runOptimised(Executable program, List<List<Test>> sets, TestVerdicts verdicts)
      throws InterruptedException {
    List<TestRunner> runners =
        Stream.generate(() -> new TestRunner(machine, suite, options.limits(), false))
            .limit(Math.min(options.jobs(), sets.size()))
            .toList();
    try {
      new OrderedRuns<List<Judged>>(sets.size(), this::keep)
          .run(
              runners.stream()
                  .<OrderedRuns.Lane<List<Judged>>>map(
                      runner ->
                          at -> judge(runner, program, sets.get((int) at), verdicts).orElseThrow())
                  .toList(),
              () -> {});
    } finally {
      runners.forEach(TestRunner::close);
    }
  }

  private Optional<List<Judged>> judge(
      TestRunner runner, Executable program, List<Test> set, TestVerdicts verdicts)
      throws InterruptedException {
    Optional<List<TestFacts>> facts = runner.run(program, set);
    if (options.fresh()) {
      runner.close();
    }
    return facts.map(
        all ->
            IntStream.range(0, set.size())
                .mapToObj(
                    at ->
                        verdicts.judge(
                            Objects.requireNonNull(caseByName.get(set.get(at).name())),
                            set.get(at),
                            all.get(at)))
                .toList());
  }

  /** Says whether later tests are to run. */
  private boolean keep(List<Judged> set) {
    for (Judged each : set) {
      active.tell(new Event.CaseFinished(judged.size(), each.result()));
      judged.put(each.result().name(), each);
    }
    return options.stopAfter() != StopAfter.FAILURE
        || set.stream().noneMatch(each -> each.result().failed());
  }

  private void conclude(Scorecard card) {
    List<Judged> failed = new ArrayList<>();
    List<CaseResult> results = new ArrayList<>();
    for (TestCase each : cases) {
      Judged done = judged.get(each.name());
      results.add(done == null ? CaseResult.notRun(each, Verdict.SKIPPED, "") : done.result());
      if (done != null) {
        card.add(each, done.result().verdict(), null);
        if (done.result().failed()) {
          failed.add(done);
        }
      }
    }
    ResultBuilder result = active.result().cases(results);
    if (failed.isEmpty()) {
      result.verdict(
          Verdict.AC,
          cases.size() == 1
              ? "The test passed."
              : "All " + Words.number(cases.size()) + " tests passed.");
      return;
    }
    CaseResult first = failed.get(0).result();
    result
        .verdict(
            first.verdict(),
            "%s of %s failed. %s: %s"
                .formatted(
                    Words.number(failed.size()),
                    Words.count(cases.size(), "test"),
                    first.name(),
                    Words.sentenceEnd(first.message())))
        .errors(Stream.ofNullable(failed.get(0).place()).toList());
  }
}
