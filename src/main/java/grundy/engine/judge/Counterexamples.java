package grundy.engine.judge;

import grundy.engine.diagnosis.Cause;
import grundy.engine.shrink.Effort;
import grundy.engine.shrink.FailureCheck;
import grundy.engine.shrink.InputSize;
import grundy.engine.shrink.PlayableSearch;
import grundy.engine.shrink.Reducer;
import grundy.engine.shrink.TimeBox;
import grundy.engine.shrink.Trail;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Words;
import grundy.problem.Answers;
import grundy.problem.CaseData;
import grundy.problem.Explainer;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.problem.Weight;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works one failure down to a small input that a fresh JVM has confirmed, and says what it can. */
public final class Counterexamples {

  private static final int MAX_REPEATS = 16;
  private static final int FEW_GAMES = 8;
  private static final int MANY_GAMES = 1_000;
  private static final int READABLE_BYTES = 80;
  private static final int SMALL_BYTES = 1_000;
  private static final long PLAYABLE_MILLIS = 1_000;

  /** A larger input or answer costs too much to run again just to see whether the output varies. */
  private static final int REPEATED_BYTES = 256 << 10;

  private final Problem problem;

  private final CaseJudge caseJudge;
  private final Answers answers;
  private final Failure original;
  private final String shrunkSource;
  private Failure smallest;
  private boolean unsteady;
  private boolean leaks;
  private Counterexample.@Nullable PlayableGame playable;

  /** A message calls a smaller input {@code shrunkSource}. */
  public Counterexamples(
      Problem problem, CaseJudge caseJudge, Answers answers, Failure failure, String shrunkSource) {
    this.shrunkSource = shrunkSource;
    this.problem = problem;

    this.caseJudge = caseJudge;
    this.answers = answers;
    this.original = failure;
    this.smallest = failure;
  }

  /** Shrinks where that is quick. A run that ends at a limit is repeated once at most. */
  void shrinkBriefly() throws InterruptedException {
    Verdict verdict = original.outcome().verdict();
    boolean slow = original.outcome().isSlowCrash();
    if (verdict == Verdict.WA || (verdict == Verdict.RE && !slow)) {
      shrink(Effort.BRIEF);
    } else if (!(slow || verdict == Verdict.TLE) || !fits(original, READABLE_BYTES)) {
      isolate();
    }
  }

  /** Tries the likeliest game alone. */
  void isolate() throws InterruptedException {
    if (original.games() > 1) {
      Games games = problem.games().orElseThrow();
      Bytes input = original.data().input();
      boolean noClue = original.game() < 0 && original.printed().isEmpty();
      confirms(
          games.write(
              List.of(
                  noClue && original.games() <= MANY_GAMES
                      ? Collections.max(games.read(input), Comparator.comparing(Weight::of))
                      : games.gameAt(input, original.suspect()))));
      unsteady = false;
    }
  }

  public void shrink(Effort effort) throws InterruptedException {
    if (problem.games().isPresent() || isWorthShrinkingByForm()) {
      caseJudge.prepareFresh();
      Trail.confirmSmallest(reduce(effort), this::confirms);
    }
    if (isAboutAnswers(smallest.outcome())) {
      unsteady = unsteady || variesOnRepeats(effort.cost() / 8);
      leaks = !unsteady && passesOneByOne();
    }
  }

  /** A large input that is too much for a program has no short form, and each try takes long. */
  private boolean isWorthShrinkingByForm() {
    return problem.shrinker().isPresent()
        && (isAboutAnswers(original.outcome()) || fits(original, SMALL_BYTES));
  }

  private List<Bytes> reduce(Effort effort) throws InterruptedException {
    if (original.outcome().verdict() != Verdict.TLE) {
      return reduce(effort, caseJudge);
    }
    try (CaseJudge hasty = caseJudge.withLimits(Effort.hasty(caseJudge.limits()))) {
      return reduce(effort, hasty);
    }
  }

  private List<Bytes> reduce(Effort effort, CaseJudge prober) throws InterruptedException {
    if (problem.games().isEmpty()) {
      return new FailureTrial(problem, answers, prober, original)
          .trail(problem.shrinker().orElseThrow(), effort);
    }
    Games games = problem.games().get();
    List<List<Game>> trail =
        Reducer.reduce(
            games,
            new ProgramFailureCheck(games, answers, prober, original),
            effort,
            original.data().input(),
            original.games(),
            original.suspect());
    // Few of them are ever run, so each is written only when it is read.
    return trail.stream().<Bytes>map(each -> () -> games.write(each).open()).toList();
  }

  private boolean confirms(Bytes input) throws InterruptedException {
    Optional<CaseData> data = answers.caseOf(problem, Bytes.of(input.all()));
    if (data.isEmpty()) {
      return false;
    }
    Outcome outcome = caseJudge.examineFresh(data.get());
    if (!original.isLike(outcome)) {
      unsteady |= isAboutAnswers(original.outcome()) && isAboutAnswers(outcome);
      return false;
    }
    smallest = Failure.of(shrunkSource, problem, caseJudge.program(), data.get(), outcome);
    return true;
  }

  /** A limit may be passed on one run and not on the next, but an answer should never change. */
  private static boolean isAboutAnswers(Outcome outcome) {
    return outcome.facts().breaches().isEmpty() && outcome.verdict() != Verdict.MLE;
  }

  private boolean variesOnRepeats(int cost) throws InterruptedException {
    Outcome first = smallest.outcome();
    boolean large =
        !fits(smallest, REPEATED_BYTES) || smallest.data().answer().isLongerThan(REPEATED_BYTES);
    int left = large || first.isSlow() ? 0 : cost;
    for (int repeats = 0; repeats < MAX_REPEATS && left > 0; repeats++) {
      Outcome again = caseJudge.probe(smallest.data());
      if (isAboutAnswers(again)
          && (!smallest.isLike(again) || again.wrongLine() != first.wrongLine())) {
        return true;
      }
      left -=
          again.facts().cpuMillis() > Effort.QUICK_MILLIS
              ? cost
              : ProgramFailureCheck.costOf(again);
    }
    return false;
  }

  /** Output of the wrong shape, such as all on one line, passes one by one without any leak. */
  private boolean passesOneByOne() throws InterruptedException {
    boolean misshapen =
        smallest.outcome().verdict() == Verdict.WA
            && smallest.printed().lines().filter(line -> !line.isBlank()).count()
                != smallest.games();
    if (smallest.games() < 2
        || smallest.games() > FEW_GAMES
        || original.cause() != null
        || misshapen) {
      return false;
    }
    Games games = problem.games().orElseThrow();
    for (Game game : games.read(smallest.data().input())) {
      Optional<CaseData> alone = answers.caseOf(problem, games.write(List.of(game)));
      if (alone.isEmpty() || caseJudge.probe(alone.get()).verdict() != Verdict.AC) {
        return false;
      }
    }
    return true;
  }

  /** Looks for a game that it answers wrongly, and that a person can play to see why. */
  void findPlayable() throws InterruptedException {
    if (smallest.games() != 1
        || !isClaim(smallest.printed().strip())
        || smallest.outcome().verdict() != Verdict.WA) {
      return;
    }
    Games games = problem.games().orElseThrow();
    try {
      TimeBox.run(PLAYABLE_MILLIS, () -> playable = playable(games).orElse(null));
    } catch (JudgeFaultException | UncheckedIOException e) {
      // The verdict stands without a game.
    }
  }

  private Optional<Counterexample.PlayableGame> playable(Games games) throws InterruptedException {
    FailureCheck trial = new ProgramFailureCheck(games, answers, caseJudge, smallest);
    Optional<Game> game =
        PlayableSearch.find(games, trial, games.gameAt(smallest.data().input(), 0));
    if (game.isEmpty()) {
      return Optional.empty();
    }
    Bytes input = games.write(List.of(game.get()));
    CaseData data = new CaseData(input, games.solve(input));
    Outcome outcome = caseJudge.probe(data);
    String claim = outcome.facts().output().head(READABLE_BYTES).strip();
    return outcome.verdict() == Verdict.WA && isClaim(claim)
        ? Optional.of(new Counterexample.PlayableGame(input.text(), claim))
        : Optional.empty();
  }

  private boolean isClaim(String printed) {
    return problem.games().orElseThrow().isAnswer(printed);
  }

  Failure original() {
    return original;
  }

  /** The failure on the smallest input so far. */
  public Failure smallest() {
    return smallest;
  }

  /** Whether a smaller input than the original has been confirmed. */
  @SuppressWarnings("ReferenceEquality")
  public boolean isShrunk() {
    return smallest != original;
  }

  /** What shrinking has shown about the bug. */
  public @Nullable Cause remark() {
    return unsteady ? Cause.Plain.UNSTEADY : leaks ? Cause.Plain.STATE_LEAKS : null;
  }

  /** Nothing if the input is longer than {@code mostBytes}. */
  public Optional<Counterexample> example(int mostBytes) {
    if (!fits(smallest, mostBytes)) {
      return Optional.empty();
    }
    CaseData data = smallest.data();
    Counterexample example =
        new Counterexample(
            data.input().text(),
            Transcripts.excerpt(data.answer(), Failure.PRINTED_CHARACTERS),
            smallest.printed(),
            origin());
    Optional<Explainer> explainer = problem.explainer();
    return Optional.of(
        explainer.isPresent() && smallest.games() <= MANY_GAMES
            ? example.explainedBy(
                explainer.get(), problem.games().orElseThrow().read(data.input()), playable)
            : example);
  }

  private String origin() {
    if (!isShrunk()) {
      return original.source();
    } else if (original.games() == 0) {
      return original.source()
          + ", "
          + InputSize.of(original.data().input()).shrunkTo(smallest.data().input());
    }
    return original.games() == smallest.games()
        ? original.source() + ", shrunk"
        : original.source()
            + ", shrunk from "
            + Words.count(original.games(), "game")
            + " to "
            + Words.number(smallest.games());
  }

  private static boolean fits(Failure failure, int bytes) {
    return !failure.data().input().isLongerThan(bytes);
  }
}
