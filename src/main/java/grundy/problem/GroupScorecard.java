package grundy.problem;

import grundy.io.JudgeFaultException;
import grundy.problem.Group.Aggregation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Scores groups of cases as the package format 2025-09 does. Samples never score, and the verdict
 * is that of the first case that failed.
 */
public final class GroupScorecard implements Scorecard {
  /** The one group of a problem that has none of its own. */
  public static final String ALL = "all";

  private static final double ROUNDING = 1e-9;

  private final Group whole;
  private final Tally samples =
      new Tally(new Group(TestCase.SAMPLE, Aggregation.PASS_FAIL, 0, List.of()));
  private final List<Tally> tallies = new ArrayList<>();
  private Verdict verdict = Verdict.AC;

  /** Without {@code groups}, the whole is the one group of all cases but the samples. */
  public GroupScorecard(Group whole, List<Group> groups, List<TestCase> cases) {
    this.whole = whole;
    for (Group group : groups.isEmpty() ? List.of(whole) : groups) {
      Tally tally = new Tally(group);
      if (group.requires().contains(TestCase.SAMPLE)
          || whole.requires().contains(TestCase.SAMPLE)) {
        tally.required.add(samples);
      }
      for (Tally earlier : tallies) {
        if (group.requires().contains(earlier.group.name())) {
          tally.required.add(earlier);
          tally.required.addAll(earlier.required);
        }
      }
      tallies.add(tally);
    }
    for (TestCase each : cases) {
      tallyOf(each).cases++;
    }
  }

  /** For a problem without scores of its own: 100 for passing every case. */
  public static Scorecard allOrNothing(List<TestCase> cases) {
    return new GroupScorecard(
        new Group(ALL, Aggregation.PASS_FAIL, 100, List.of(TestCase.SAMPLE)), List.of(), cases);
  }

  @Override
  public boolean needs(TestCase testCase) {
    boolean allLost =
        whole.aggregation() != Aggregation.SUM && tallies.stream().anyMatch(Tally::isLost);
    return !allLost && !tallyOf(testCase).isLost();
  }

  @Override
  public void add(TestCase testCase, Verdict ofCase, Ruling.@Nullable Points points) {
    Tally tally = tallyOf(testCase);
    double earned = testCase.group().equals(TestCase.SAMPLE) ? 0 : pointsOf(tally, ofCase, points);
    verdict = verdict == Verdict.AC ? ofCase : verdict;
    tally.firstFailure = tally.firstFailure == Verdict.AC ? ofCase : tally.firstFailure;
    tally.passed += ofCase == Verdict.AC ? 1 : 0;
    tally.sum += earned;
    tally.least = Math.min(tally.least, earned);
  }

  private static double pointsOf(Tally tally, Verdict verdict, Ruling.@Nullable Points points) {
    Group group = tally.group;
    double most =
        group.aggregation() == Aggregation.SUM ? group.maxScore() / tally.cases : group.maxScore();
    if (points == null) {
      check(
          verdict != Verdict.AC || Double.isFinite(most),
          "wrote no score.txt, which a group without a max_score needs");
      return verdict == Verdict.AC ? most : 0;
    }
    check(verdict == Verdict.AC, "gave a score to an output that it rejected");
    check(
        group.aggregation() != Aggregation.PASS_FAIL,
        "gave a score in the pass-fail group " + group.name());
    check(
        !points.isPart() || Double.isFinite(most),
        "wrote score_multiplier.txt in a group without a max_score");
    double bound = points.isPart() ? 1 : most;
    check(
        points.value() >= 0 && points.value() <= bound * (1 + ROUNDING),
        "gave " + points.value() + ", which is not from 0 to " + bound);
    return points.isPart() ? points.value() * most : points.value();
  }

  private static void check(boolean holds, String otherwise) {
    if (!holds) {
      throw new JudgeFaultException("the validator " + otherwise);
    }
  }

  @Override
  public Score total() {
    double sum = 0;
    double least = Double.POSITIVE_INFINITY;
    boolean passed = true;
    for (Tally tally : tallies) {
      sum += tally.score();
      least = Math.min(least, tally.score());
      passed &= tally.passed();
    }
    double score = aggregate(whole, passed, sum, least);
    if (score > whole.maxScore() * (1 + ROUNDING)) {
      throw new JudgeFaultException(
          "the groups' scores add up to " + score + ", over the problem's max_score");
    }
    return Score.of(whole.name(), verdict, score, whole.maxScore());
  }

  @Override
  public List<Score> groups() {
    List<Score> scores = new ArrayList<>();
    for (Tally tally : tallies) {
      // The one group of a problem has failed if a sample has.
      Verdict failure = tallies.size() == 1 && !tally.passed() ? verdict : tally.firstFailure;
      Verdict shown = failure == Verdict.AC && !tally.passed() ? Verdict.SKIPPED : failure;
      Score score = Score.of(tally.group.name(), shown, tally.score(), tally.group.maxScore());
      scores.add(failure == Verdict.AC ? score : score.withHint(tally.group.hint()));
    }
    return scores;
  }

  private static double aggregate(Group group, boolean passed, double sum, double least) {
    return switch (group.aggregation()) {
      case PASS_FAIL -> passed ? group.maxScore() : 0;
      case SUM -> sum;
      case MIN -> least;
    };
  }

  private Tally tallyOf(TestCase testCase) {
    if (testCase.group().equals(TestCase.SAMPLE)) {
      return samples;
    }
    for (Tally tally : tallies) {
      if (tallies.size() == 1 || tally.group.holds(testCase)) {
        return tally;
      }
    }
    throw new JudgeFaultException("the case " + testCase.name() + " is in no group");
  }

  /** The cases of one group so far. */
  private static final class Tally {
    final Group group;

    /** What it requires, and what those require. */
    final Set<Tally> required = new HashSet<>();

    int cases;
    int passed;
    double sum;
    double least = Double.POSITIVE_INFINITY;
    Verdict firstFailure = Verdict.AC;

    Tally(Group group) {
      this.group = group;
    }

    /** Whether its score is 0, whatever its other cases do. */
    boolean isLost() {
      boolean lost = firstFailure != Verdict.AC && group.aggregation() != Aggregation.SUM;
      for (Tally other : required) {
        lost |= other.firstFailure != Verdict.AC;
      }
      return lost;
    }

    boolean passed() {
      return passed == cases && mayScore();
    }

    double score() {
      return mayScore() ? aggregate(group, passed(), sum, passed() && cases > 0 ? least : 0) : 0;
    }

    private boolean mayScore() {
      boolean met = true;
      for (Tally other : required) {
        met &= other.passed == other.cases;
      }
      return met;
    }
  }
}
