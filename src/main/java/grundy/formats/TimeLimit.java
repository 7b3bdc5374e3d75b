package grundy.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.Engine;
import grundy.engine.compile.Compilation;
import grundy.engine.judge.IncludedSources;
import grundy.engine.run.RunFacts;
import grundy.engine.run.Runner;
import grundy.engine.run.Tool;
import grundy.engine.run.ToolFacts;
import grundy.engine.run.ToolRun;
import grundy.engine.run.Toolbox;
import grundy.io.Digest;
import grundy.io.FileCache;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Limits;
import grundy.problem.TestCase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * Derives the time limit of a package that states none from its slowest accepted solution. The
 * measurement is kept, so that the limit is the same from one grading to the next.
 */
final class TimeLimit {
  /** An accepted solution that needs longer on one case is left out. */
  static final long TRIAL_MILLIS = 30_000;

  private final OwnProblem problem;
  private final Engine engine;
  private final FileCache cache;
  private final ToolBuilder builder;
  private final Limits trial;
  private final List<TestCase> cases;

  /** The problem's limits are those of the trial. */
  TimeLimit(OwnProblem problem, Engine engine, FileCache cache, ToolBuilder builder) {
    this.problem = problem;
    this.engine = engine;
    this.cache = cache;
    this.builder = builder;
    this.trial = problem.limits();
    this.cases = problem.cases();
  }

  long derive(Examples examples, PackageLimits limits, Consumer<String> notes)
      throws InterruptedException {
    long slowest = -1;
    String slowestPlace = "";
    for (Examples.Example example : examples.in("accepted")) {
      long millis = slowestCase(example.program()).orElse(-1);
      if (millis > slowest) {
        slowest = millis;
        slowestPlace = example.program().place();
      }
    }
    long limit = slowest < 0 ? Limits.DEFAULT.cpuMillis() : limits.derivedMillis(slowest);
    String reason =
        slowest < 0
            ? "the default, since no accepted solution runs here"
            : "from the " + Words.duration(slowest) + " of " + slowestPlace;
    notes.accept("no time limit is stated; it is " + Words.duration(limit) + ", " + reason);
    return limit;
  }

  private OptionalLong slowestCase(ProgramFiles solution) throws InterruptedException {
    Digest digest =
        new Digest().add(Runtime.version() + " " + trial.memoryMib() + problem.digest());
    solution.addTo(digest);
    String key = digest.hex();

    Optional<String> kept =
        cache
            .get(key)
            .map(bytes -> new String(bytes, UTF_8))
            .filter(text -> text.matches("\\d{1,9}"));
    if (kept.isPresent()) {
      return OptionalLong.of(Long.parseLong(kept.get()));
    }
    OptionalLong millis = solution.isJava() ? timeJava(solution) : timeOther(solution);
    millis.ifPresent(measured -> cache.put(key, Long.toString(measured).getBytes(UTF_8)));
    return millis;
  }

  /** Shared runs find the slowest case quickly; a fresh JVM then times it without a warm JIT. */
  private OptionalLong timeJava(ProgramFiles solution) throws InterruptedException {
    Compilation compilation =
        new IncludedSources(problem)
            .compileWith(engine.compiler(), solution.asSubmission(), null, null);
    if (!(compilation instanceof Compilation.Compiled compiled)) {
      return OptionalLong.empty();
    }
    try (Runner runner = engine.machine().open(compiled.program(), trial, true)) {
      TestCase hardest = cases.get(0);
      long slowest = 0;
      for (TestCase each : cases) {
        RunFacts facts = runner.run(each.data().get().input());
        if (!facts.clean()) {
          return OptionalLong.empty();
        } else if (facts.cpuMillis() >= slowest) {
          hardest = each;
          slowest = facts.cpuMillis();
        }
      }
      return OptionalLong.of(
          Math.max(slowest, runner.runFresh(hardest.data().get().input()).cpuMillis()));
    }
  }

  private OptionalLong timeOther(ProgramFiles solution) throws InterruptedException {
    if (!solution.hasScripts() && solution.language().isEmpty()) {
      return OptionalLong.empty();
    }
    Toolbox toolbox = builder.toolbox();
    try {
      Tool tool = builder.build(solution, trial);
      long slowest = 0;
      for (TestCase each : cases) {
        try (ToolRun run = toolbox.newRun()) {
          ToolFacts facts = run.run(tool, each.data().get().input(), trial);
          if (facts.breach().isPresent() || facts.exitStatus() != 0) {
            return OptionalLong.empty();
          }
          slowest = Math.max(slowest, facts.cpuMillis());
        }
      }
      return OptionalLong.of(slowest);
    } catch (ToolBuilder.BuildFailure | UnusableInputException cannotRunHere) {
      return OptionalLong.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
