package grundy.engine.match;

import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.Grader;
import grundy.engine.judge.Job;
import grundy.problem.Problem;
import grundy.problem.TestSuite;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Cuts a submission down to the program for each problem. Safe to share between threads. */
public final class ProgramFinder {
  /**
   * What to grade for one problem.
   *
   * @param program null if none was handed in
   * @param guess why the choice may be wrong, as a sentence; null if it is plain
   */
  public record Found(@Nullable Submission program, @Nullable String guess) {}

  private final List<Problem> problems;
  private final ProblemNames names;

  /** A program may also be named for one of the {@code others}, which were not set. */
  public ProgramFinder(List<Problem> problems, List<Problem> others) {
    this.problems = problems;
    this.names = new ProblemNames(problems, others);
  }

  /**
   * Takes a job for each problem, all with one submission. The grader runs the samples.
   *
   * @throws JudgeFaultException if it fails to
   */
  public List<Found> findEach(List<Job> jobs, Grader grader) throws InterruptedException {
    Matching matching = new Matching(fits(jobs, grader));
    return interruptibly(
        () -> {
          matching.match();
          matching.preferPassing();
          return IntStream.range(0, jobs.size())
              .mapToObj(
                  at ->
                      problems
                          .get(at)
                          .tests()
                          .map(suite -> TestedFiles.in(jobs.get(at).submission(), suite))
                          .orElseGet(() -> found(matching, at)))
              .toList();
        });
  }

  /** As {@link #findEach}, where the one problem is sure to be what the files are meant for. */
  public Found findOne(Job job, Grader grader) throws InterruptedException {
    Optional<TestSuite> suite = problems.get(0).tests();
    if (suite.isPresent()) {
      Found found = TestedFiles.in(job.submission(), suite.get());
      return found.program() == null ? new Found(job.submission(), null) : found;
    } else if (!problems.get(0).rules().includedSources().isEmpty()) {
      // The problem's own driver may call any of the files.
      return new Found(job.submission(), null);
    }
    List<Fit> fits = fits(List.of(job), grader).get(0);
    List<Fit> starts = fits.stream().filter(Fit::canStart).toList();
    GradeOptions options = job.options();
    if (options.mainClass() != null || options.methodName() != null) {
      List<Fit> named = fits.stream().filter(fit -> isNamedIn(options, fit.candidate)).toList();
      Submission whole = job.submission();
      return new Found(
          named.size() == 1 ? named.get(0).candidate.cutFrom(whole, List.of()) : whole, null);
    } else if (starts.isEmpty()) {
      return new Found(job.submission(), null);
    }
    List<Fit> likely =
        fits.stream().filter(fit -> fit.runnable && !fit.candidate.isCopy()).toList();
    // Someone who grades a folder means Solution.java, even if only Brute.java passes.
    if (options.purpose() != GradeOptions.Purpose.MARK
        && likely.stream().allMatch(fit -> fit.name == likely.get(0).name)) {
      List<Fit> usual = likely.stream().filter(fit -> fit.candidate.hasUsualName()).toList();
      if (usual.size() == 1 && !usual.get(0).namedForAnother) {
        return new Found(usual.get(0).candidate.cutFrom(job.submission(), List.of()), null);
      }
    }
    Matching matching = new Matching(List.of(fits));
    return interruptibly(
        () -> {
          if (starts.size() > 1 || !starts.get(0).runnable) {
            matching.match();
          }
          if (matching.chosen(0).isEmpty()) {
            matching.choose(0, likely.isEmpty() ? starts.get(0) : likely.get(0));
          }
          if (options.purpose() == GradeOptions.Purpose.MARK) {
            matching.preferPassing();
          }
          return found(matching, 0);
        });
  }

  private static boolean isNamedIn(GradeOptions options, Candidate candidate) {
    Outline root = candidate.root();
    String method = Objects.requireNonNullElse(options.methodName(), "main");
    int dot = method.lastIndexOf('.');
    String owner = dot < 0 ? options.mainClass() : method.substring(0, dot);
    return !candidate.isCopy()
        && root.methods().contains(method.substring(dot + 1))
        && (owner == null
            || root.types().stream()
                .anyMatch(type -> ("." + root.packageName() + "." + type).endsWith("." + owner)));
  }

  private List<List<Fit>> fits(List<Job> jobs, Grader grader) {
    List<Candidate> candidates = Candidate.in(jobs.get(0).submission().files());
    List<List<Fit>> fits = new ArrayList<>();
    for (Job job : jobs) {
      int index = fits.size();
      fits.add(
          candidates.stream()
              .filter(each -> problems.get(index).tests().isEmpty())
              .filter(
                  each -> job.options().methodName() != null || !isPartOfAProgram(each, candidates))
              .map(each -> new Fit(each, problems, index, names, job, grader))
              .toList());
    }
    return fits;
  }

  /** A method that a main calls on the input is graded through it, unless that is a menu. */
  private boolean isPartOfAProgram(Candidate part, List<Candidate> all) {
    return !part.root().hasMain()
        && all.stream()
            .filter(whole -> whole.readsInput() && whole.needs(part) && !whole.isCopy())
            .anyMatch(
                whole ->
                    problems.stream().map(Fit::methodOf).distinct().filter(whole::declares).count()
                        <= 1);
  }

  private static Found found(Matching matching, int problem) {
    Optional<String> guess = matching.guess(problem);
    return new Found(
        matching
            .chosen(problem)
            .map(fit -> fit.candidate.cutFrom(fit.job.submission(), guess.stream().toList()))
            .orElse(null),
        guess.orElse(null));
  }

  private static <T> T interruptibly(Supplier<T> work) throws InterruptedException {
    try {
      return work.get();
    } catch (CancellationException e) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      throw e;
    }
  }
}
