package grundy.diagnosis;

import grundy.problem.TidyLines;
import grundy.submission.Traits;
import grundy.text.Words;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/** Slips in how a program gets its input or delivers its output. */
final class StreamSlips {
  private static final Set<String> MISSING_FILE =
      Set.of("java.io.FileNotFoundException", "java.nio.file.NoSuchFileException");

  private StreamSlips() {}

  static Optional<String> find(Evidence evidence) throws IOException {
    Traits traits = evidence.program().traits();
    String exception = evidence.exceptionClass();
    boolean silent = TidyLines.slice(evidence.output(), 0, 1).isEmpty();
    boolean unread = evidence.inputUntouched() && !evidence.data().input().head(64).isBlank();
    boolean fileMissing = exception != null && MISSING_FILE.contains(exception);
    if (unread && traits.readsFiles() && (fileMissing || !traits.readsStandardInput())) {
      return Optional.of(
          "It opens a local file in place of standard input, and that file is not there when it is"
              + " judged. Read from System.in.");
    }
    if (unread && exception == null && (!silent || !traits.readsStandardInput())) {
      return Optional.of(
          "The input was never read, so the output cannot depend on it. Read it from System.in.");
    }
    if (unread && exception != null && !traits.readsStandardInput()) {
      return Optional.of(
          "The input was never read. It comes on standard input, not as arguments: read it from"
              + " System.in.");
    }
    if (exception != null) {
      return readPastTheEnd(evidence, exception);
    }
    if (silent && traits.buffersOutput() && !traits.flushesOutput()) {
      return Optional.of(
          "Nothing was printed because a writer was never flushed. Call flush() or close() on it"
              + " before the program ends.");
    }
    return Optional.empty();
  }

  private static Optional<String> readPastTheEnd(Evidence evidence, String exception)
      throws IOException {
    if (!signalsEndOfInput(exception, evidence.exceptionMessage())
        || evidence.inputUntouched()
        || evidence.problem().checker().check(evidence.data(), evidence.output()).isPresent()) {
      return Optional.empty();
    }
    return Optional.of(
        "Every answer was right, but then it crashed by reading past the end of the input. Stop"
            + " after the last game.");
  }

  /** What Scanner throws at the end, and what follows from a null out of readLine. */
  private static boolean signalsEndOfInput(String exception, String message) {
    String words = Words.abridge(message, 500);
    return switch (exception) {
      case "java.util.NoSuchElementException", "java.io.EOFException" -> true;
      case "java.lang.NumberFormatException" -> words.contains("null");
      case "java.lang.NullPointerException" ->
          words.contains("readLine()") || words.contains("Cannot invoke \"String.");
      default -> false;
    };
  }
}
