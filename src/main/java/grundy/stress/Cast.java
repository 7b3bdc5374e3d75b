package grundy.stress;

import grundy.fault.UnusableInputException;
import grundy.judge.GradeRequest;
import grundy.problem.MethodForm;
import grundy.submission.Compilation;
import grundy.submission.Compilation.Compiled;
import grundy.submission.EntryChoice;
import grundy.submission.SourceCompiler;
import grundy.submission.Submission;
import org.jspecify.annotations.Nullable;

/** The programs of one search. */
record Cast(Compiled solution, @Nullable Compiled generator, @Nullable Compiled reference) {
  /** Compiles the plan's helpers, to go with the solution. */
  static Cast of(Compiled solution, GradeRequest request, StressPlan plan, SourceCompiler compiler)
      throws InterruptedException {
    return new Cast(
        solution,
        compile("generator", plan.generator(), null, compiler),
        compile("reference", plan.reference(), request.entry().form(), compiler));
  }

  /** "the generator Gen.java". */
  static String name(String role, Compilation helper) {
    return "the " + role + " " + helper.sources().get(0).name();
  }

  private static @Nullable Compiled compile(
      String role, @Nullable Submission helper, @Nullable MethodForm form, SourceCompiler compiler)
      throws InterruptedException {
    if (helper == null) {
      return null;
    }
    Compilation compilation = compiler.compile(helper, new EntryChoice(null, null, form));
    if (compilation instanceof Compilation.Failed failed) {
      throw new UnusableInputException(
          "the "
              + role
              + " "
              + helper.files().get(0).name()
              + ", not the solution, cannot run: "
              + failed.message().replace('\n', ' '));
    }
    return (Compiled) compilation;
  }
}
