package grundy.engine.stress;

import grundy.engine.compile.Compilation;
import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.EntryChoice;
import grundy.engine.compile.Submission;
import grundy.engine.judge.Grading;
import grundy.engine.judge.IncludedSources;
import grundy.io.UnusableInputException;
import grundy.problem.Problem;
import org.jspecify.annotations.Nullable;

/** The programs of one search. */
record StressPrograms(
    Compiled solution, @Nullable Compiled generator, @Nullable Compiled reference) {

  /** Compiles the plan's generator and reference. */
  static StressPrograms compile(Compiled solution, Grading grading, StressPlan plan)
      throws InterruptedException {
    Submission generator = plan.generator();
    Submission reference = plan.reference();
    return new StressPrograms(
        solution,
        generator == null
            ? null
            : orRefuse(
                "generator",
                grading.compiler().compile(generator, new EntryChoice(null, null, null))),
        reference == null ? null : orRefuse("reference", compileReference(reference, grading)));
  }

  /** "the generator Gen.java". */
  static String name(String role, Compilation helper) {
    return "the " + role + " " + helper.sources().get(0).name();
  }

  /** Where the problem includes sources, a reference may use them or be a whole program. */
  private static Compilation compileReference(Submission reference, Grading grading)
      throws InterruptedException {
    Problem problem = grading.problem();
    Compilation joined =
        new IncludedSources(problem).compileWith(grading.compiler(), reference, null, null);
    if (joined instanceof Compiled || problem.includedSources().isEmpty()) {
      return joined;
    }
    Compilation alone = grading.compiler().compile(reference, new EntryChoice(null, null, null));
    return alone instanceof Compiled ? alone : joined;
  }

  private static Compiled orRefuse(String role, Compilation compilation) {
    if (compilation instanceof Compilation.Failed failed) {
      throw new UnusableInputException(
          name(role, failed)
              + ", not the solution, cannot run: "
              + failed.message().replace('\n', ' '));
    }
    return (Compiled) compilation;
  }
}
