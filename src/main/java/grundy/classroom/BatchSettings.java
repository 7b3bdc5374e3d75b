package grundy.classroom;

import grundy.classroom.assignment.Assignment;
import grundy.engine.compile.SourceFile;
import grundy.engine.judge.GradeOptions;
import grundy.engine.match.ProblemNames;
import grundy.engine.process.Confinement;
import grundy.io.GrundyCall;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What a whole class is graded under.
 *
 * @param tasks one for each of the assignment's problems
 * @param single a problem was named, not an assignment's file, and the results have that form
 * @param version of Grundy
 */
public record BatchSettings(
    Assignment assignment,
    List<Task> tasks,
    boolean single,
    Confinement confinement,
    String version) {

  /**
   * One problem, and how it is graded.
   *
   * @param flags repeat the grading, but for the seed and {@code --all}
   */
  public record Task(
      Assignment.Entry entry, Problem problem, GradeOptions options, List<String> flags) {
    private static final int MAX_NAMED_FILES = 5;

    /** An assignment's, with no flags of the user's. */
    public static Task of(Assignment.Entry entry, Problem problem, long seed) {
      return new Task(entry, problem, Assignment.options(problem, seed), List.of());
    }

    /** The command with which a person repeats the grading, in the folder of their files. */
    String command(List<SourceFile> files, boolean withSeed) {
      List<String> named =
          files.isEmpty() || files.size() > MAX_NAMED_FILES
              ? List.of(".")
              : files.stream()
                  .map(file -> (file.name().startsWith("-") ? "./" : "") + file.name())
                  .toList();
      boolean seeded = withSeed && problem.isSeeded() && options.seed() != Problem.DEFAULT_SEED;
      return GrundyCall.of("grade", word())
          .add(named)
          .add(
              options.stopAfter() == GradeOptions.StopAfter.LAST_CASE
                  ? List.of("--all")
                  : List.of())
          .add(flags)
          .option("--seed", seeded ? options.seed() : null)
          .text();
    }

    /** The reports are handed out, so they name no folder of the teacher's. */
    private String word() {
      if (problem.files().isEmpty()) {
        return problem.id();
      }
      Path path = Path.of(entry.problem());
      String relative = path.isAbsolute() ? String.valueOf(path.getFileName()) : entry.problem();
      return relative.contains("/") || relative.startsWith(".") ? relative : "./" + relative;
    }

    boolean lowerScoreIsBetter() {
      return problem.rules().scoring().lowerIsBetter();
    }

    public List<TestCase> cases() {
      return problem.cases(options.seed());
    }
  }

  BatchSettings unconfined() {
    Confinement none = new Confinement(false, confinement.measuresMemory(), List.of());
    return new BatchSettings(assignment, tasks, single, none, version);
  }

  public ProblemNames problemNames() {
    return new ProblemNames(tasks.stream().map(Task::problem).toList(), List.of());
  }

  /** What the teacher should know before trusting the marks, as sentences. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    for (Task task : tasks) {
      if (task.cases().stream().allMatch(TestCase::isSample)) {
        warnings.add(
            "Only samples ran: "
                + (single ? "the problem" : task.problem().name())
                + " has no other cases, so these are no fair marks.");
      }
      if (task.lowerScoreIsBetter()) {
        warnings.add("A lower score is better in this problem, so its scores are no marks.");
      }
    }
    if (assignment.hideCases()
        && assignment.seed() == Problem.DEFAULT_SEED
        && tasks.stream().anyMatch(task -> task.problem().isSeeded())) {
      warnings.add(
          "With the default seed, any student can generate the hidden cases with grundy gen. "
              + (single
                  ? "Give a --seed of your own."
                  : "Give the assignment a seed of your own."));
    }
    return warnings;
  }
}
