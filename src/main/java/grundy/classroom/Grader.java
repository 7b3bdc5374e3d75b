package grundy.classroom;

import grundy.classroom.roster.HandIn;
import grundy.classroom.roster.Person;
import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeRequest;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Judge;
import grundy.engine.judge.Verdict;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Gets one person's result: a kept one, a new one, or the reason why there is none. */
final class Grader {
  /** The key names the result among the kept ones. */
  record Graded(String key, GradeResult result, boolean reused) {}

  private final BatchSettings settings;
  private final PreparedProblem problem;
  private final KeptResults kept;
  private final String common;

  Grader(BatchSettings settings, PreparedProblem problem, KeptResults kept) {
    this.settings = settings;
    this.problem = problem;
    this.kept = kept;
    this.common = settings.fingerprint() + problem.fingerprint();
  }

  /** No two people of a class have the same {@code report}. */
  Graded grade(Person person, String report, Judge judge) throws InterruptedException {
    Fingerprint content = new Fingerprint().add(common).add(report);
    Submission submission;
    String command;
    try {
      HandIn handIn = person.read();
      submission =
          settings.included().addTo(withNotes(SubmissionReader.of(handIn.files()), handIn.notes()));
      command = settings.command(handIn.files().keySet(), true);
      handIn.files().forEach((name, bytes) -> content.add(name).add(bytes));
      handIn.notes().forEach(content::add);
    } catch (UnusableInputException e) {
      String why = "Not graded: " + Words.sentenceEnd(Reasons.of(e));
      return new Graded(content.finish(), without(Verdict.SKIPPED, why), false);
    }
    String key = content.finish();
    Optional<GradeResult> earlier = kept.reusable(key);
    if (earlier.isPresent()) {
      return new Graded(key, earlier.get(), true);
    }
    GradeRequest request = new GradeRequest(problem, submission, settings.options(), command);
    return new Graded(key, judge(request, judge), false);
  }

  private GradeResult judge(GradeRequest request, Judge judge) throws InterruptedException {
    try {
      GradeResult result = judge.grade(request, event -> {});
      for (CaseResult each : result.cases()) {
        // A fault after a failure leaves the verdict right, but the count of passes too low.
        if (each.verdict() == Verdict.JE && result.verdict() != Verdict.JE) {
          return fault("on case " + each.name() + ", " + each.message());
        }
      }
      return result;
    } catch (UnusableInputException | CancellationException forEveryone) {
      throw forEveryone;
    } catch (RuntimeException | StackOverflowError e) {
      return fault(e.toString());
    }
  }

  private static Submission withNotes(Submission submission, List<String> notes) {
    List<String> adaptations = new ArrayList<>(notes);
    adaptations.addAll(submission.adaptations());
    return new Submission(
        submission.files(),
        adaptations,
        null,
        submission.otherReadings().stream().map(other -> withNotes(other, notes)).toList());
  }

  private GradeResult fault(String reason) {
    return without(Verdict.JE, Judge.faultMessage(reason));
  }

  /** A result with no cases. */
  private GradeResult without(Verdict verdict, String message) {
    return new GradeResult(
        GradeResult.FORMAT_VERSION,
        problem.id(),
        problem.title(),
        verdict,
        settings.options().seed(),
        settings.confinement().sandbox(),
        message,
        null,
        Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
        settings.command(List.of("Solution.java"), true),
        settings.options().limits(),
        List.of(),
        List.of(),
        List.of(),
        null,
        List.of(),
        List.of());
  }
}
