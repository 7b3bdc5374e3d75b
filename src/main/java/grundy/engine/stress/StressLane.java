package grundy.engine.stress;

import grundy.engine.judge.ActiveJob;
import grundy.engine.judge.CaseJudge;
import grundy.engine.judge.Failure;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.OrderedRuns;
import grundy.engine.judge.Outcome;
import grundy.engine.run.Executable;
import grundy.engine.run.SharingPolicy;
import grundy.engine.stress.Inputs.Drawn;
import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Family;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that one job needs to draw an input, answer it and try the solution on it. */
final class StressLane implements OrderedRuns.Lane<StressLane.Run>, AutoCloseable {
  /** How one run ended. */
  record Run(long fingerprint, int games, @Nullable Failure failure) {}

  private static final int QUOTED_BYTES = 100;

  private final Problem problem;
  private final GradeOptions options;

  private final CaseJudge caseJudge;
  private final Inputs inputs;
  private final @Nullable Helper generator;
  private final @Nullable Helper reference;
  private long unconfirmed;

  StressLane(ActiveJob active, StressPlan plan, Executable solution) {
    this.problem = active.problem();
    this.options = active.job().options();

    this.caseJudge = active.open(solution, options.limits());
    this.generator = open(plan.generator(), "make it print smaller inputs");
    this.reference =
        open(plan.reference(), generator == null ? "try --size tiny" : "generate smaller inputs");
    if (generator == null) {
      List<Family> families = problem.maker().orElseThrow().families();
      inputs = new FamilyInputs(problem, new Schedule(families, plan), options.seed());
    } else {
      inputs = new GeneratorInputs(problem, generator, options.seed());
    }
  }

  private @Nullable Helper open(@Nullable Executable program, String cure) {
    return program == null ? null : new Helper(program, options.limits(), options.fresh(), cure);
  }

  Helper generator() {
    return Objects.requireNonNull(generator);
  }

  Helper reference() {
    return Objects.requireNonNull(reference);
  }

  @Override
  public Run run(long number) throws InterruptedException {
    Drawn drawn = draw(number);
    return new Run(
        DistinctInputs.fingerprint(drawn.input()), drawn.games(), attempt(drawn).orElse(null));
  }

  CaseJudge caseJudge() {
    return caseJudge;
  }

  Drawn draw(long run) throws InterruptedException {
    return inputs.draw(run);
  }

  Bytes answer(Bytes input, String source) throws InterruptedException {
    return reference == null
        ? problem.answers().orElseThrow().to(input)
        : reference.answer(input, source + recipeFor(input));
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
    CaseData data = CaseData.usual(problem, drawn.input(), answer(drawn.input(), drawn.source()));
    Outcome outcome = examine(data);
    return outcome.verdict() == Verdict.AC
        ? Optional.empty()
        : Optional.of(Failure.of(drawn.source(), problem, caseJudge.program(), data, outcome));
  }

  /** A program that fails by chance gets more than one chance to do it again. */
  private Outcome examine(CaseData data) throws InterruptedException {
    Outcome probed = caseJudge.probe(data);
    Outcome outcome = caseJudge.confirm(data, probed, /* decides= */ true);
    for (int tries = 0;
        tries < SharingPolicy.EXTRA_CHANCES && seemsByChance(probed, outcome);
        tries++) {
      outcome = caseJudge.examineFresh(data);
    }
    unconfirmed += seemsByChance(probed, outcome) ? 1 : 0;
    return outcome;
  }

  private static boolean seemsByChance(Outcome probed, Outcome fresh) {
    return probed.verdict() != Verdict.AC && fresh.verdict() == Verdict.AC;
  }

  /** How many inputs failed in a shared JVM and then passed in fresh ones. */
  long unconfirmed() {
    return unconfirmed;
  }

  @Override
  public void close() {
    Stream.of(generator, reference).filter(Objects::nonNull).forEach(Helper::close);
  }
}
