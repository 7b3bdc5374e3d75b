package grundy.submission.worker;

import grundy.run.Program;
import grundy.submission.Compilation;
import grundy.submission.EntryChoice;
import grundy.submission.SourceMessage;
import grundy.submission.Submission;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compiles one submission. */
record Build(Javac javac, Submission submission, EntryChoice choice) {
  Compilation run() {
    Attempt attempt =
        javac.parse(submission.files().stream().map(file -> new Draft(file, false)).toList());
    String main = null;
    for (Unit unit : attempt.units()) {
      for (var method : unit.methods()) {
        if (main == null
            && ((com.sun.source.tree.MethodTree) method.getLeaf())
                .getName()
                .contentEquals("main")) {
          main =
              (unit.packageName().isEmpty() ? "" : unit.packageName() + ".")
                  + ((com.sun.source.tree.ClassTree) method.getParentPath().getLeaf())
                      .getSimpleName();
        }
      }
    }
    if (!attempt.errors().isEmpty() || !attempt.analyze() || !attempt.generate()) {
      List<SourceMessage> errors = attempt.errors().stream().map(CompileError::located).toList();
      SourceMessage first = errors.get(0);
      return new Compilation.Failed(
          first.file() + ":" + first.line() + ": " + first.message(),
          errors,
          submission.files(),
          submission.adaptations());
    }
    if (main == null) {
      return new Compilation.Failed(
          "There is no main method.", List.of(), submission.files(), submission.adaptations());
    }
    Map<String, String> files = new HashMap<>();
    attempt.draftByClass().forEach((name, draft) -> files.put(name, draft.name()));
    return new Compilation.Compiled(
        new Program(attempt.classes(), main),
        submission.files(),
        submission.adaptations(),
        files,
        null);
  }
}
