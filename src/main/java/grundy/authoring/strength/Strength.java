package grundy.authoring.strength;

import grundy.authoring.OwnVerifier.Progress;
import grundy.authoring.strength.MutantRuns.Mutant;
import grundy.authoring.strength.MutantRuns.Survivor;
import grundy.authoring.strength.StrengthReport.Miss;
import grundy.engine.Engine;
import grundy.engine.judge.CaseJudge;
import grundy.engine.judge.Counterexamples;
import grundy.engine.judge.Failure;
import grundy.engine.judge.Transcripts;
import grundy.engine.run.KeptJvm;
import grundy.engine.shrink.Effort;
import grundy.problem.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the mutants that pass a problem's cases, and proves as many of them wrong as it can. */
public final class Strength {
  /** Most mutants that get so far are right, so after this long no more meet the large inputs. */
  private static final long LARGE_INPUTS_NANOS = 20_000_000_000L;

  private static final int SHOWN_CHARACTERS = 4_000;

  /** What became of a mutant that passed the small cases. */
  private sealed interface Fate {}

  private record Missed(Miss miss) implements Fate {}

  private enum Plain implements Fate {
    CAUGHT,
    UNDECIDED,
    UNTRIED
  }

  private final Problem problem;
  private final MutantRuns runs;

  private Strength(Problem problem, MutantRuns runs) {
    this.problem = problem;
    this.runs = runs;
  }

  public static StrengthReport measure(Engine engine, StrengthPlan plan, Progress progress)
      throws InterruptedException {
    try (MutantRuns runs = new MutantRuns(engine, plan, progress)) {
      return new Strength(plan.problem(), runs).measure();
    }
  }

  private StrengthReport measure() throws InterruptedException {
    List<Survivor> survivors =
        runs.survivors(runs.pool.cases.stream().filter(Probe::isSmall).toList()).stream()
            .sorted(Comparator.comparing(survivor -> !isUrgent(survivor)))
            .toList();
    long deadline = System.nanoTime() + LARGE_INPUTS_NANOS;
    List<Fate> fates =
        runs.each(
            "mutants that passed the small cases",
            survivors,
            (survivor, jvm) ->
                !isUrgent(survivor) && System.nanoTime() - deadline > 0
                    ? Plain.UNTRIED
                    : fate(survivor, jvm));
    List<Miss> misses =
        fates.stream()
            .flatMap(
                fate -> fate instanceof Missed missed ? Stream.of(missed.miss()) : Stream.empty())
            .sorted(
                Comparator.comparingInt(miss -> miss.change() == null ? 0 : miss.change().line()))
            .toList();
    List<String> notes = new ArrayList<>(runs.pool.notes);
    int untried = Collections.frequency(fates, Plain.UNTRIED);
    if (untried > 0) {
      notes.add("Time ran out before " + untried + " of the undecided met the large inputs.");
    }
    int undecided = untried + Collections.frequency(fates, Plain.UNDECIDED);
    return new StrengthReport(
        runs.count() - misses.size() - undecided, misses.size(), undecided, misses, null, notes);
  }

  /** These are seen through however long it takes. */
  private static boolean isUrgent(Survivor survivor) {
    Mutation mutation = survivor.mutant().mutation();
    return mutation == null
        || survivor.witness().isPresent()
        || mutation.kind() == Mutation.Kind.OVERFLOW;
  }

  private Fate fate(Survivor survivor, KeptJvm jvm) throws InterruptedException {
    Mutant mutant = survivor.mutant();
    try (CaseJudge judge = runs.open(mutant.program(), jvm)) {
      List<Probe> large = runs.pool.cases.stream().filter(each -> !each.isSmall()).toList();
      if (runs.firstFailed(mutant, judge, large).isPresent()) {
        return Plain.CAUGHT;
      }
      Optional<Probe> witness =
          survivor.witness().isPresent()
              ? survivor.witness()
              : runs.firstFailed(mutant, judge, runs.pool.edges);
      Optional<Failure> failure =
          witness.isEmpty() ? Optional.empty() : runs.proof(judge, witness.get());
      return failure.isEmpty()
          ? Plain.UNDECIDED
          : new Missed(miss(mutant, shrunk(judge, failure.get())));
    }
  }

  private Failure shrunk(CaseJudge judge, Failure failure) throws InterruptedException {
    if (problem.answers().isEmpty()) {
      return failure;
    }
    Counterexamples examples =
        new Counterexamples(problem, judge, problem.answers().get(), failure, "this input");
    examples.shrink(Effort.BRIEF);
    return examples.smallest();
  }

  private static Miss miss(Mutant mutant, Failure failure) {
    Mutation mutation = mutant.mutation();
    return new Miss(
        mutant.file(),
        mutation == null ? null : mutation.change(),
        failure.outcome().verdict(),
        failure.outcome().reason(),
        failure.data().input().text(),
        Transcripts.excerpt(failure.data().answer(), SHOWN_CHARACTERS),
        failure.printed());
  }
}
