package grundy.engine.diagnosis;

import grundy.engine.compile.Traits;
import grundy.io.Words;
import grundy.problem.TidyLines;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/** Slips in how a program gets its input or delivers its output. */
final class StreamSlips {
  private static final Set<String> MISSING_FILE =
      Set.of("java.io.FileNotFoundException", "java.nio.file.NoSuchFileException");

  private final Evidence evidence;
  private final Traits traits;
  private final boolean silent;

  /** Empty when nothing was thrown. */
  private final String exception;

  StreamSlips(Evidence evidence) throws IOException {
    this.evidence = evidence;
    this.traits = evidence.program().traits();
    this.silent = TidyLines.slice(evidence.output(), 0, 1).isEmpty();
    this.exception = evidence.exceptionClass() == null ? "" : evidence.exceptionClass();
  }

  Optional<String> find() throws IOException {
    // The runner cannot tell of an input that was closed, so the code has a say too.
    boolean unread =
        evidence.inputUntouched() || !(traits.readsStandardInput() || traits.readsFiles());
    if (unread && !evidence.data().input().head(64).isBlank()) {
      return whyUnread();
    } else if (!exception.isEmpty()) {
      return crashAfterTheAnswers();
    }
    return silent ? whySilent() : Optional.empty();
  }

  private Optional<String> whyUnread() {
    boolean crashed = !exception.isEmpty();
    if (traits.readsFiles()
        && (MISSING_FILE.contains(exception)
            || !traits.readsStandardInput()
            || (traits.replacesStandardInput() && !crashed))) {
      return Optional.of(
          "It opens a local file in place of standard input, and that file is not there when it is"
              + " judged. Read from System.in.");
    } else if (traits.usesConsole() && exception.equals("java.lang.NullPointerException")) {
      return Optional.of(
          "The input was never read: System.console() is null under a judge. Read from System.in.");
    } else if (traits.readsStandardInput() && !traits.feedsItself() && (crashed || silent)) {
      // It may have stopped before it came to its reading.
      return Optional.empty();
    }
    boolean takesArguments =
        exception.equals("java.lang.ArrayIndexOutOfBoundsException")
            && evidence.exceptionMessage().endsWith("for length 0");
    String orMethod =
        evidence.problem().method().isPresent() ? ", or grade one method with --method NAME" : "";
    return Optional.of(
        takesArguments
            ? "The input was never read. It comes on standard input, not as arguments: read it"
                + " from System.in."
            : "The input was never read, so the output cannot depend on it. Read it from System.in"
                + orMethod
                + ".");
  }

  private Optional<String> whySilent() {
    if (traits.writesOwnFile()) {
      return Optional.of(
          "Nothing was printed, and it writes to a local file in place of standard output. Print"
              + " to System.out.");
    }
    return traits.neverFlushes()
        ? Optional.of(
            "Nothing was printed, and a writer is never flushed. Call flush() or close() on it"
                + " before the program ends.")
        : Optional.empty();
  }

  private Optional<String> crashAfterTheAnswers() throws IOException {
    if (!evidence.problem().checker().check(evidence.data(), evidence.output()).accepted()) {
      return Optional.empty();
    }
    return Optional.of(
        signalsEndOfInput()
            ? "Every answer of this case was right, but then it crashed by reading past the end of"
                + " the input. Stop after the last "
                + (evidence.problem().games().isPresent() ? "game." : "item.")
            : "Every answer of this case was right, but then it crashed.");
  }

  /** What Scanner and home-made readers throw at the end, and what follows from a null line. */
  private boolean signalsEndOfInput() {
    String words = Words.abridge(evidence.exceptionMessage(), 500);
    return switch (exception) {
      case "java.util.InputMismatchException", "java.io.EOFException" -> true;
      case "java.util.NoSuchElementException" -> !words.contains("value present");
      case "java.lang.NumberFormatException" -> words.contains("null") || words.endsWith("\"\"");
      case "java.lang.NullPointerException" ->
          words.contains("readLine()") || words.contains("Cannot invoke \"String.");
      default -> false;
    };
  }
}
