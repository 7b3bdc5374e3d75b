package grundy.formats.kattis;

import grundy.problem.GroupScorecard;
import grundy.problem.Ruling;
import grundy.problem.Score;
import grundy.problem.Scorecard;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A pass-fail package whose grader gives the verdict. An accepted submission earns 100. */
public record GradedVerdict(Scorecard graded) implements Scorecard {
  private static final int FULL = 100;

  /** Whether a grader may accept a submission that fails a case. */
  public static boolean isAskedFor(PackageCases data, List<TestCase> cases) {
    return Stream.concat(Stream.of(""), cases.stream().map(TestCase::name))
        .anyMatch(
            name ->
                data.settingsWith(name, "grading").text("grading").orElse("").equals("custom")
                    || data
                        .settingsWith(name, "grader_flags")
                        .words("grader_flags")
                        .orElse(List.of())
                        .stream()
                        .anyMatch(flag -> flag.contains("accept") || flag.equals("ignore_sample")));
  }

  @Override
  public boolean needs(TestCase testCase) {
    return graded.needs(testCase);
  }

  @Override
  public void add(TestCase testCase, Verdict verdict, Ruling.@Nullable Points points) {
    graded.add(testCase, verdict, points);
  }

  @Override
  public Score total() {
    Verdict verdict = graded.total().verdict();
    return Score.of(GroupScorecard.ALL, verdict, verdict == Verdict.AC ? FULL : 0, FULL);
  }

  @Override
  public List<Score> groups() {
    return List.of(total());
  }
}
