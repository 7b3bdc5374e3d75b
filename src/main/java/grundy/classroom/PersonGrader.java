package grundy.classroom;

import grundy.classroom.roster.HandIn;
import grundy.classroom.roster.Person;
import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Grader;
import grundy.engine.judge.Job;
import grundy.engine.judge.ResultBuilder;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Gets one person's result: a kept one, a new one, or the reason why there is none. */
final class PersonGrader {
  /** The key names the result among the kept ones. */
  record Graded(String key, GradeResult result, boolean reused) {}

  private final BatchSettings settings;
  private final PreparedProblem problem;
  private final KeptResults kept;
  private final String common;

  PersonGrader(BatchSettings settings, PreparedProblem problem, KeptResults kept) {
    this.settings = settings;
    this.problem = problem;
    this.kept = kept;
    this.common = settings.fingerprint() + problem.fingerprint();
  }

  /** No two people of a class have the same {@code report}. */
  Graded grade(Person person, String report, Grader grader) throws InterruptedException {
    Digest content = new Digest().add(common).add(report);
    Job job;
    try {
      HandIn handIn = person.read();
      Submission submission = SubmissionReader.of(handIn.files(), settings.encoding());
      List<String> adaptations = new ArrayList<>(handIn.notes());
      adaptations.addAll(submission.adaptations());
      job = job(submission.with(submission.files(), adaptations), handIn.files().keySet());
      handIn.files().forEach((name, bytes) -> content.add(name).add(Bytes.of(bytes)));
      handIn.notes().forEach(content::add);
    } catch (UnusableInputException e) {
      Job empty = job(new Submission(List.of()), List.of("Solution.java"));
      String why = "Not graded: " + Words.sentenceEnd(Reasons.of(e));
      return new Graded(
          content.hex(), ungraded(empty).verdict(Verdict.SKIPPED, why).build(), false);
    }
    String key = content.hex();
    Optional<GradeResult> earlier = kept.reusable(key);
    return earlier.isPresent()
        ? new Graded(key, earlier.get(), true)
        : new Graded(key, grade(job, grader), false);
  }

  private GradeResult grade(Job job, Grader grader) throws InterruptedException {
    try {
      return grader.grade(job, event -> {});
    } catch (UnusableInputException | CancellationException forEveryone) {
      throw forEveryone;
    } catch (RuntimeException | StackOverflowError e) {
      return ungraded(job).fault(e.toString()).build();
    }
  }

  private Job job(Submission submission, Collection<String> files) {
    return Job.of(problem, submission, settings.options(), settings.command(files, true));
  }

  private ResultBuilder ungraded(Job job) {
    return GradeResult.builder(problem, job).confinement(settings.confinement());
  }
}
