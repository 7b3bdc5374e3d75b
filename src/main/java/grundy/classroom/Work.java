package grundy.classroom;

import grundy.classroom.roster.Person;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one person handed in, as it is kept for a later run whose download lacks them.
 *
 * @param submission null if there is nothing to grade
 * @param whyNot says so, as a sentence; empty if there is a submission
 * @param onlyFor the problems whose programs are known, if the rest of the files were not kept
 * @param guesses an earlier release's, for each of {@code onlyFor}
 */
record Work(
    @Nullable Submission submission,
    String whyNot,
    @Nullable List<String> onlyFor,
    List<String> guesses) {

  static final String NOT_KEPT = "Not graded: its files were not kept; give its download again.";

  static Work of(Person person) {
    try {
      return new Work(person.submission(), "", null, List.of());
    } catch (UnusableInputException e) {
      return none("Not graded: " + Words.sentenceEnd(Reasons.of(e)));
    }
  }

  /** Whether this is the part of {@code whole} that an earlier release kept. */
  boolean isRecoveredFrom(Work whole) {
    return onlyFor != null && whole.texts().containsAll(texts());
  }

  /** Whether it has a .java file, and not only text that looks like Java. */
  boolean hasJava() {
    return submission != null && submission.files().stream().anyMatch(file -> isJava(file.name()));
  }

  static boolean isJava(String file) {
    return file.matches("(?is).*\\.java(\\.txt)?");
  }

  private List<String> texts() {
    return submission == null
        ? List.of()
        : submission.files().stream().map(SourceFile::text).toList();
  }

  static Work none(String why) {
    return new Work(null, why, null, List.of());
  }
}
