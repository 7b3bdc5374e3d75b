package grundy.formats.kattis;

import grundy.formats.files.ProblemFolder;
import grundy.formats.kattis.LegacyScorecard.Result;
import grundy.formats.kattis.LegacyScorecard.Rules;
import grundy.problem.Scorecard;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads how a package of the legacy format is scored, from its testdata.yaml files. */
public final class LegacyScoring {
  private static final Set<String> FLAGS =
      Set.of(
          "worst_error",
          "no_errors",
          "first_error",
          "always_accept",
          "sum",
          "avg",
          "min",
          "max",
          "ignore_sample",
          "accept_if_any_accepted");

  private final PackageCases data;
  private final Function<List<String>, Function<List<Result>, Result>> ownGrader;
  private final Map<String, Rules> rules = new HashMap<>();
  private final boolean ignoresSample;
  private final boolean domjudge;

  /**
   * Reads the settings of every folder that holds a case.
   *
   * @param validatorScores a case may earn other than its folder's accept_score
   * @param ownGrader gives the package's own grader, with these flags
   */
  public LegacyScoring(
      PackageCases data,
      List<TestCase> cases,
      Rulebook rulebook,
      boolean validatorScores,
      Function<List<String>, Function<List<Result>, Result>> ownGrader) {
    this.data = data;
    this.ownGrader = ownGrader;
    this.domjudge = rulebook == Rulebook.DOMJUDGE;
    this.ignoresSample = words("", "grader_flags").contains("ignore_sample");
    rules.put("", read(""));
    for (TestCase each : cases) {
      for (String folder = ProblemFolder.parentOf(each.name());
          !folder.isEmpty();
          folder = ProblemFolder.parentOf(folder)) {
        rules.computeIfAbsent(folder, this::read);
      }
    }
    boolean allStated =
        domjudge
            && cases.stream()
                .allMatch(
                    each -> each.isSample() || !words(each.group(), "accept_score").isEmpty());
    if ((!validatorScores || allStated) && rules.keySet().stream().noneMatch(this::hasOwnGrader)) {
      boundByAPerfectRun(cases);
    }
  }

  public Scorecard scorecard(List<TestCase> cases) {
    return new LegacyScorecard(
        folder -> Objects.requireNonNull(rules.get(folder)),
        ignoresSample,
        /* keepsRejected= */ domjudge,
        cases);
  }

  private Rules read(String folder) {
    List<String> flags = words(folder, "grader_flags");
    if (domjudge) {
      return readForDomjudge(folder, flags);
    }
    if (!hasOwnGrader(folder) && !FLAGS.containsAll(flags)) {
      throw data.settingsWith(folder, "grader_flags")
          .refusal("grader_flags", "not all of " + flags + " are flags of the default grader");
    }
    return new Rules(
        !words(folder, "on_reject").contains("continue"),
        number(folder, "accept_score", 0, 1),
        number(folder, "reject_score", 0, 0),
        maxScore(folder),
        hasOwnGrader(folder)
            ? ownGrader.apply(flags)
            : parts -> LegacyScorecard.grade(flags, parts));
  }

  /**
   * A case has no score but its validator's. Where that gives none, a folder of cases earns its
   * accept_score once, if they all pass.
   */
  private Rules readForDomjudge(String folder, List<String> flags) {
    boolean sample = (folder + "/").startsWith(TestCase.SAMPLE + "/");
    double once = number(folder, "accept_score", 0, 0);
    List<String> adding =
        Stream.concat(
                flags.stream().filter(flag -> flag.matches("sum|avg|min|max")),
                Stream.of("first_error"))
            .toList();
    return new Rules(
        !words(folder, "on_reject").contains("continue"),
        Double.NaN,
        Double.NaN,
        maxScore(folder),
        parts -> {
          Result graded =
              LegacyScorecard.grade(
                  adding,
                  parts.stream()
                      .map(
                          part -> Double.isNaN(part.score()) ? new Result(part.verdict(), 0) : part)
                      .toList());
          boolean unscored = parts.stream().allMatch(part -> Double.isNaN(part.score()));
          double score = !unscored ? graded.score() : graded.verdict() == Verdict.AC ? once : 0;
          return new Result(graded.verdict(), sample ? 0 : score);
        });
  }

  /** A range that is inherited, or has no end, says little of what a folder can earn. */
  private void boundByAPerfectRun(List<TestCase> cases) {
    LegacyScorecard perfect = (LegacyScorecard) scorecard(cases);
    cases.forEach(each -> perfect.add(each, Verdict.AC, null));
    rules.replaceAll(
        (folder, old) ->
            Double.isFinite(old.maxScore()) && data.settingsOf(folder).text("range").isPresent()
                ? old
                : new Rules(
                    old.breaks(),
                    old.acceptScore(),
                    old.rejectScore(),
                    perfect.scoreOf(folder),
                    old.grader()));
  }

  private double maxScore(String folder) {
    boolean stated = words(folder, "range").size() >= 2;
    return stated ? number(folder, "range", 1, 0) : Double.POSITIVE_INFINITY;
  }

  private boolean hasOwnGrader(String folder) {
    return !domjudge && words(folder, "grading").contains("custom");
  }

  private List<String> words(String folder, String key) {
    // DOMjudge inherits nothing, but a folder without settings is no group of its own there.
    boolean own = domjudge && (data.hasSettings(folder) || !key.equals("on_reject"));
    return (own ? data.settingsOf(folder) : data.settingsWith(folder, key))
        .words(key)
        .orElse(List.of());
  }

  private double number(String folder, String key, int place, double byDefault) {
    List<String> words = words(folder, key);
    return words.isEmpty()
        ? byDefault
        : data.settingsWith(folder, key).number(key, words.get(place));
  }
}
