package grundy.engine.compile;

import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.engine.run.Machine;
import grundy.games.Catalog;
import grundy.problem.Problem;
import grundy.testing.Lab;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the tests of submission forms share. */
final class Forms {
  static final Path FOLDER = Lab.SUBMISSIONS.resolve("forms");
  static final Problem NIM = Catalog.find("nim-game");

  private Forms() {}

  static EntryChoice entry(@Nullable String mainClass, @Nullable String methodName) {
    return new EntryChoice(mainClass, methodName, NIM.method().orElseThrow());
  }

  static Submission source(String text) {
    return new Submission(List.of(new SourceFile("Solution.java", text)));
  }

  static GradeResult grade(Machine machine, Problem problem, Submission submission)
      throws InterruptedException {
    GradeOptions options =
        GradeOptions.untilFailure(problem, Problem.DEFAULT_SEED, false, Purpose.VERDICT);
    return Lab.engine(machine, problem)
        .grade(Job.of(problem, submission, options, "grundy grade"), event -> {});
  }
}
