package grundy.formats.kattis;

import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeResult;
import grundy.formats.checker.ValidatorSession;
import grundy.formats.files.Glob;
import grundy.formats.files.ProblemFolder;
import grundy.problem.Score;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import grundy.problem.lines.Contrast;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One thing that a package expects of the grading of an example solution. */
public sealed interface Expectation {
  /** How the result falls short, as a clause. */
  Optional<String> breach(GradeResult result);

  /** Every one of these cases gets one of the verdicts. */
  record Permitted(Glob cases, Set<Verdict> verdicts) implements Expectation {
    @Override
    public Optional<String> breach(GradeResult result) {
      return ran(result, cases)
          .filter(each -> !admits(verdicts, each.verdict()))
          .findFirst()
          .map(
              each ->
                  "case "
                      + each.name()
                      + " gets "
                      + each.verdict()
                      + ", where only "
                      + either(verdicts)
                      + " is permitted");
    }
  }

  /** At least one of these cases gets one of the verdicts. */
  record Required(Glob cases, Set<Verdict> verdicts) implements Expectation {
    @Override
    public Optional<String> breach(GradeResult result) {
      return unless(
          ran(result, cases).anyMatch(each -> admits(verdicts, each.verdict())),
          "no case" + cases.place() + " gets " + either(verdicts));
    }
  }

  /** The submission as a whole gets one of the verdicts. */
  record Overall(Set<Verdict> verdicts) implements Expectation {
    @Override
    public Optional<String> breach(GradeResult result) {
      return unless(admits(verdicts, result.verdict()), "the verdict must be " + either(verdicts));
    }
  }

  /** The score of each of these groups, or else of the whole submission, is within a range. */
  record Scores(Glob groups, double least, double most) implements Expectation {
    /** A result's scores have six decimals. */
    private static final double ROUNDING = 1e-6;

    @Override
    public Optional<String> breach(GradeResult result) {
      List<BigDecimal> scores =
          groups.matches(TestCase.SECRET)
              ? Stream.ofNullable(result.score()).toList()
              : Stream.ofNullable(result.groups())
                  .flatMap(List::stream)
                  .filter(
                      group ->
                          groups.matches(group.name())
                              && !groups.matches(ProblemFolder.parentOf(group.name())))
                  .map(Score::score)
                  .toList();
      String wanted = plain(least) + (least == most ? "" : " to " + plain(most));
      return scores.stream()
          .filter(
              score ->
                  score.doubleValue() < least - ROUNDING || score.doubleValue() > most + ROUNDING)
          .findFirst()
          .map(score -> "it scores " + score.toPlainString() + groups.place() + ", not " + wanted)
          .or(() -> unless(!scores.isEmpty(), "there is no score" + groups.place()));
    }

    private static String plain(double value) {
      return Double.toString(value).replaceFirst("\\.0$", "");
    }
  }

  /** The score is not the best: the lowest where that is given, else the problem's maximum. */
  record Partial(Optional<Double> lowest) implements Expectation {
    @Override
    public Optional<String> breach(GradeResult result) {
      Optional<Double> best =
          lowest.or(() -> Optional.ofNullable(result.maxScore()).map(BigDecimal::doubleValue));
      return Optional.ofNullable(result.score())
          .filter(score -> best.equals(Optional.of(score.doubleValue())))
          .map(score -> "it gets the best score, " + score.toPlainString());
    }
  }

  /** The validator's message on at least one of these cases holds the text. */
  record Message(Glob cases, String text) implements Expectation {
    @Override
    public Optional<String> breach(GradeResult result) {
      String wanted = ValidatorSession.oneLine(text).orElse("");
      return unless(
          ran(result, cases).anyMatch(each -> each.message().contains(wanted)),
          "the validator says " + Contrast.quote(wanted) + " on no case" + cases.place());
    }
  }

  private static Stream<CaseResult> ran(GradeResult result, Glob cases) {
    return result.cases().stream()
        .filter(each -> each.verdict() != Verdict.SKIPPED && cases.matches(each.name()));
  }

  /** The format has no verdict for too much output, which is a wrong answer there. */
  private static boolean admits(Set<Verdict> verdicts, Verdict verdict) {
    return verdicts.contains(verdict) || (verdict == Verdict.OLE && verdicts.contains(Verdict.WA));
  }

  private static String either(Set<Verdict> verdicts) {
    return verdicts.stream().sorted().map(Verdict::name).collect(Collectors.joining(" or "));
  }

  private static Optional<String> unless(boolean holds, String breach) {
    return holds ? Optional.empty() : Optional.of(breach);
  }
}
