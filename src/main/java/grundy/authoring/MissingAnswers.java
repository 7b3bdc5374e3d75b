package grundy.authoring;

import grundy.engine.stress.Helper;
import grundy.formats.OwnProblem;
import grundy.formats.files.CaseFiles;
import grundy.formats.files.ProblemFolder;
import grundy.io.Bytes;
import grundy.io.Reasons;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes the answers of a folder's inputs from its reference. */
public final class MissingAnswers {
  private MissingAnswers() {}

  /**
   * Each file gets its name only when it is whole, so a second run goes on where one was stopped.
   *
   * @param replace whether the answers that are there are written again
   * @return the files that were written
   */
  public static List<String> write(
      OwnProblem problem, Helper reference, boolean replace, OwnVerifier.Progress progress)
      throws InterruptedException {
    ProblemFolder folder = problem.folder();
    List<CaseFiles> cases = new ArrayList<>(problem.unanswered());
    if (replace) {
      cases.addAll(problem.caseFiles());
    }
    String ending = NewCases.answerEnding(problem);
    List<String> written = new ArrayList<>();
    for (CaseFiles each : cases) {
      progress.next(written.size(), cases.size(), "Answering " + each.input());
      Bytes answer = reference.answer(folder.cleanText(each.input()), "the input " + each.input());
      String name =
          folder.has(each.answer()) ? each.answer() : each.answer().replaceFirst("\\.ans$", ending);
      try {
        if (folder.has(name) && !replace) {
          throw folder.refusal(name + " is there, but is no answer; move it, or add --force");
        }
        CaseFolder.write(folder.place(name), answer);
      } catch (IOException e) {
        throw folder.refusal("cannot write " + name + ": " + Reasons.of(e) + "; check the folder");
      }
      written.add(name);
    }
    return written;
  }
}
