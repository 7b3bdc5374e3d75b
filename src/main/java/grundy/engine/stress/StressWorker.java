package grundy.engine.stress;

import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.judge.CaseJudge;
import grundy.engine.judge.Failure;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.Grading;
import grundy.engine.judge.OrderedRuns;
import grundy.engine.judge.Outcome;
import grundy.engine.run.RunFacts;
import grundy.engine.stress.Inputs.Drawn;
import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Games;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that one job needs to draw an input, answer it and try the solution on it. */
final class StressWorker implements OrderedRuns.Worker<StressWorker.Run> {
  /** How one run ended. */
  record Run(int games, @Nullable Failure failure) {}

  /** A brute force is not held to the solution's limits. */
  private static final long HELPER_CPU_MILLIS = 10_000;

  private static final int EXTRA_CHANCES = 2;
  private static final int QUOTED_BYTES = 100;

  private final Grading grading;
  private final Problem problem;
  private final GradeOptions options;
  private final Compiled solution;

  private final CaseJudge caseJudge;
  private final Inputs inputs;
  private final @Nullable Helper reference;
  private long unconfirmed;

  StressWorker(Grading grading, StressPlan plan, StressPrograms programs) {
    this.grading = grading;
    this.problem = grading.problem();
    this.options = grading.job().options();
    this.solution = programs.solution();
    this.caseJudge = grading.open(solution, options.limits());
    if (programs.generator() == null) {
      Games games = problem.games().orElseThrow();
      inputs = new FamilyInputs(games, new Schedule(games.families(), plan), options.seed());
    } else {
      Helper generator = helper("generator", programs.generator(), "make it print smaller inputs");
      inputs = new GeneratorInputs(problem, generator, options.seed());
    }
    String cure = programs.generator() == null ? "try --size tiny" : "generate smaller inputs";
    reference =
        programs.reference() == null ? null : helper("reference", programs.reference(), cure);
  }

  static Limits helperLimits(Limits solution) {
    return new Limits(
        Math.max(HELPER_CPU_MILLIS, solution.cpuMillis()),
        Math.max(Limits.DEFAULT.memoryMib(), solution.memoryMib()),
        Math.max(Limits.DEFAULT.outputBytes(), solution.outputBytes()));
  }

  private Helper helper(String role, Compiled program, String cure) {
    return new Helper(
        StressPrograms.name(role, program),
        grading.open(program, helperLimits(options.limits())),
        cure);
  }

  @Override
  public Run run(long number) throws InterruptedException {
    Drawn drawn = draw(number);
    return new Run(drawn.games(), attempt(drawn).orElse(null));
  }

  CaseJudge caseJudge() {
    return caseJudge;
  }

  Drawn draw(long run) throws InterruptedException {
    return inputs.draw(run);
  }

  Bytes answer(Bytes input, String source) throws InterruptedException {
    return reference == null
        ? problem.games().orElseThrow().solve(input)
        : reference.run(input, List.of(), "on " + source + recipeFor(input));
  }

  /** An error has no report, so its one line must be enough to get the input back. */
  private String recipeFor(Bytes input) {
    String start = input.head(QUOTED_BYTES + 1);
    if (start.length() <= QUOTED_BYTES) {
      return ", which is \"" + start.replace("\n", "\\n") + "\"";
    }
    return inputs instanceof FamilyInputs ? " of --seed " + options.seed() : "";
  }

  /** A failure that a fresh JVM has confirmed, if there is one. */
  Optional<Failure> attempt(Drawn drawn) throws InterruptedException {
    CaseData data =
        new CaseData(drawn.input(), answer(drawn.input(), drawn.source()), problem.usualFlags());
    Outcome outcome = examine(data);
    try {
      return outcome.verdict() == Verdict.AC
          ? Optional.empty()
          : Optional.of(Failure.of(drawn.source(), problem, solution, data, outcome));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A program that fails by chance gets more than one chance to do it again. */
  private Outcome examine(CaseData data) throws InterruptedException {
    Outcome probed = caseJudge.probe(data);
    Outcome outcome = caseJudge.confirm(data, probed, /* decides= */ true);
    for (int tries = 0; tries < EXTRA_CHANCES && seemsByChance(probed, outcome); tries++) {
      outcome = caseJudge.examineFresh(data);
    }
    unconfirmed += seemsByChance(probed, outcome) ? 1 : 0;
    return outcome;
  }

  /** A crash in a shared JVM alone may come from that JVM's smaller stack. */
  private static boolean seemsByChance(Outcome probed, Outcome fresh) {
    RunFacts.Crash crash = probed.facts().crash();
    return probed.verdict() != Verdict.AC
        && fresh.verdict() == Verdict.AC
        && (crash == null || !crash.type().equals(StackOverflowError.class.getName()));
  }

  /** How many inputs failed in a shared JVM and then passed in fresh ones. */
  long unconfirmed() {
    return unconfirmed;
  }
}
