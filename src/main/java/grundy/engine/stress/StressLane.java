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
import grundy.io.JudgeFaultException;
import grundy.io.UnusableInputException;
import grundy.problem.Answers;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that one job needs to draw an input, answer it and try the solution on it. */
final class StressLane implements OrderedRuns.Lane<StressLane.Run>, AutoCloseable {
  /** How one run ended. */
  record Run(long fingerprint, int games, Coverage.Kind kind, @Nullable Failure failure) {}

  private static final int QUOTED_BYTES = 100;

  private final Problem problem;
  private final GradeOptions options;

  private final CaseJudge caseJudge;
  private final Inputs inputs;
  private final @Nullable Helper generator;
  private final @Nullable Helper reference;
  private final DescribedAnswers described;
  private long unconfirmed;
  private @Nullable Boolean answersPass;

  StressLane(ActiveJob active, StressPlan plan, Executable solution, DescribedAnswers described) {
    this.described = described;
    this.problem = active.problem();
    this.options = active.job().options();

    this.caseJudge = active.open(solution, options.limits());
    this.generator = open(plan.generator(), "make it print smaller inputs");
    this.reference =
        open(plan.reference(), generator == null ? "try --size tiny" : "generate smaller inputs");
    if (generator == null) {

      inputs = new FamilyInputs(problem, new Schedule(problem, plan), options.seed());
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

  Optional<Helper> reference() {
    return Optional.ofNullable(reference);
  }

  @Override
  public Run run(long number) throws InterruptedException {
    Drawn drawn = draw(number);
    Optional<CaseData> data = answered(drawn);
    Optional<Failure> failure =
        data.isEmpty() ? Optional.empty() : attempt(drawn.source(), data.get());
    if (failure.isPresent() && failsReferenceToo(data.orElseThrow())) {
      if (!described.isGuessed()) {
        throw rejected("on " + drawn.source() + recipeFor(drawn.input()));
      }
      data = Optional.empty();
      failure = Optional.empty();
    }
    Coverage.Kind kind =
        data.isEmpty()
            ? Coverage.Kind.DROPPED
            : data.get().isAnswered() ? Coverage.Kind.ANSWERED : Coverage.Kind.UNANSWERED;
    return new Run(
        DistinctInputs.fingerprint(drawn.input()), drawn.games(), kind, failure.orElse(null));
  }

  CaseJudge caseJudge() {
    return caseJudge;
  }

  Drawn draw(long run) throws InterruptedException {
    return inputs.draw(run);
  }

  /** Nothing for an input that is dropped. */
  Optional<CaseData> answered(Drawn drawn) throws InterruptedException {
    Bytes input = drawn.input();
    Schedule.Slot slot = drawn.slot();
    String source = drawn.source() + recipeFor(input);
    Optional<Bytes> answer =
        reference == null
            ? Optional.of(ownAnswers().to(input))
            : slot == null || problem.games().isPresent()
                ? Optional.of(reference.answer(input, source))
                : described.of(reference, input, slot, source);
    return answer.map(known -> CaseData.usual(problem, input, known));
  }

  /** For the inputs that a failure is shrunk to. One that had no answer needs none. */
  Answers answersBelow(Failure failure) {
    if (reference == null || !failure.data().isAnswered()) {
      return ownAnswers();
    }
    Answers answers = reference.unexplained();
    return input -> {
      Bytes answer = answers.to(input);
      if (failsReferenceToo(CaseData.usual(problem, input, answer))) {
        throw rejected("on a smaller input");
      }
      return answer;
    };
  }

  /** Whether a checker rejects the reference's answer, as on an input that has none. */
  private boolean failsReferenceToo(CaseData data) {
    try {
      return reference != null && !caseJudge.acceptsAnswer(data) && answersPassAsOutputs();
    } catch (JudgeFaultException answersHaveAnotherForm) {
      return false;
    }
  }

  /** They need not: an answer may be a bare YES, where an output also has the proof. */
  private boolean answersPassAsOutputs() {
    if (answersPass == null) {
      List<TestCase> stored = problem.cases(options.seed());
      answersPass =
          !stored.isEmpty()
              && stored.stream().allMatch(each -> caseJudge.acceptsAnswer(each.data().get()));
    }
    return answersPass;
  }

  private UnusableInputException rejected(String occasion) {
    return reference()
        .orElseThrow()
        .fault(occasion, "the checker rejects its answer", "mend it, or leave such inputs out");
  }

  /** A folder's reference comes with the plan, so that each thread has its own. */
  private Answers ownAnswers() {
    return problem.games().<Answers>map(games -> games::solve).orElse(input -> CaseData.NO_ANSWER);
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
  Optional<Failure> attempt(String source, CaseData data) throws InterruptedException {
    Outcome outcome = examine(data);
    return outcome.verdict() == Verdict.AC
        ? Optional.empty()
        : Optional.of(Failure.of(source, problem, caseJudge.program(), data, outcome));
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
