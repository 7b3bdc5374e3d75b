package grundy.engine.stress;

import grundy.engine.compile.Compilation;
import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.EntryChoice;
import grundy.engine.compile.SourceCompiler;
import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeRequest;
import grundy.io.UnusableInputException;
import grundy.problem.MethodForm;
import org.jspecify.annotations.Nullable;

/** The programs of one search. */
record StressPrograms(
    Compiled solution, @Nullable Compiled generator, @Nullable Compiled reference) {
  /** Compiles the plan's helpers, to go with the solution. */
  static StressPrograms of(
      Compiled solution, GradeRequest request, StressPlan plan, SourceCompiler compiler)
      throws InterruptedException {
    return new StressPrograms(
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
