package grundy.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.classroom.assignment.HiddenCases;
import grundy.engine.compile.SourceMessage;
import grundy.engine.compile.Submission;
import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.engine.judge.Transcript;
import grundy.games.Catalog;
import grundy.io.Json;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class HiddenCasesTest {
  private static final String SECRET = "swordfish";
  private final Problem problem = Catalog.find("nim-game");

  private static CaseResult secret(Verdict verdict) {
    Transcript talk =
        new Transcript(
            SECRET, 1, List.of(), List.of(), false, SECRET, SECRET, List.of("< " + SECRET), SECRET);
    return new CaseResult(SECRET, verdict, 1, 1, 1, false, false, SECRET, talk);
  }

  private GradeResult hide(Verdict overall, Verdict onSample, Verdict onSecret, String place) {
    Job job = Job.of(problem, new Submission(List.of()), GradeOptions.defaults(problem), SECRET);
    CaseResult sample =
        new CaseResult("sample", onSample, 1, 1, 1, false, true, "it was wrong", null);
    GradeResult whole =
        GradeResult.builder(problem, job)
            .verdict(overall, "On " + SECRET)
            .cases(List.of(sample, secret(onSecret), secret(Verdict.AC)))
            .errors(List.of(new SourceMessage("A.java", 3, 0, place)))
            .files(SECRET, SECRET)
            .build();
    GradeResult hidden = HiddenCases.hide(whole, problem, "grundy");
    assertThat(Json.write(hidden)).doesNotContain(SECRET);
    assertThat(hidden.verdict()).isEqualTo(overall);
    return hidden;
  }

  @Test
  void aTimeoutKeepsItsLine() {
    assertThat(hide(Verdict.TLE, Verdict.AC, Verdict.TLE, SECRET).errors())
        .containsExactly(
            new SourceMessage(
                "A.java", 3, 0, "It was here when its time ran out, on a hidden case."));
  }

  @Test
  void aPartialScoreIsNotCalledTheJudgesFault() {
    assertThat(hide(Verdict.AC, Verdict.AC, Verdict.WA, SECRET).message()).contains("wrong answer");
  }

  @Test
  void aLaterFaultOfTheJudgeNamesNoCase() {
    assertThat(hide(Verdict.WA, Verdict.WA, Verdict.JE, "").message())
        .isEqualTo("On a sample, it was wrong.");
  }
}
