package grundy.engine.diagnosis;

import grundy.engine.compile.Traits;
import grundy.engine.diagnosis.Cause.InputUnread;
import grundy.engine.diagnosis.Cause.Plain;
import grundy.engine.run.RunFacts;
import grundy.io.Words;
import grundy.problem.CaseSetup;
import grundy.problem.lines.TidyLines;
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

  // These three are empty when nothing was thrown.
  private final String exception;
  private final String message;
  private final String thrower;

  StreamSlips(Evidence evidence) throws IOException {
    this.evidence = evidence;
    this.traits = Traits.of(evidence.program());
    this.silent = TidyLines.slice(evidence.output(), 0, 1).isEmpty();
    RunFacts.Crash crash = evidence.crash();
    this.exception = crash == null ? "" : crash.type();
    this.message = crash == null ? "" : Words.abridge(crash.message(), 500);
    this.thrower =
        crash == null || crash.frames().isEmpty() ? "" : crash.frames().get(0).className();
  }

  Optional<Cause> find() throws IOException {
    CaseSetup.NamedFiles named = evidence.data().setup().named();
    if (!named.input().isEmpty() && (!traits.readsFiles() || MISSING_FILE.contains(exception))) {
      return Optional.of(new Cause.NamedFileUnused(named.input(), true));
    } else if (!named.output().isEmpty() && silent && exception.isEmpty()) {
      return Optional.of(new Cause.NamedFileUnused(named.output(), false));
    } else if (named.any()) {
      return exception.isEmpty() ? Optional.empty() : whyCrashed();
    }
    // The runner cannot tell of an input that was closed, so the code has a say too.
    boolean unread =
        evidence.inputUntouched() || !(traits.readsStandardInput() || traits.readsFiles());
    if (unread && !evidence.data().input().head(64).isBlank()) {
      return whyUnread();
    } else if (!exception.isEmpty()) {
      return whyCrashed();
    }
    return silent ? whySilent() : Optional.empty();
  }

  private Optional<Cause> whyUnread() {
    boolean crashed = !exception.isEmpty();
    if (traits.readsFiles()
        && (MISSING_FILE.contains(exception)
            || !traits.readsStandardInput()
            || (traits.replacesStandardInput() && !crashed))) {
      return Optional.of(new Cause.LocalFile(true, evidence.problem().files().isPresent()));
    } else if (traits.usesConsole() && exception.equals("java.lang.NullPointerException")) {
      return Optional.of(InputUnread.USES_CONSOLE);
    } else if (traits.readsStandardInput() && !traits.feedsItself() && (crashed || silent)) {
      // It may have stopped before it came to its reading.
      return Optional.empty();
    }
    if (exception.equals("java.lang.ArrayIndexOutOfBoundsException")
        && message.endsWith("for length 0")) {
      return Optional.of(InputUnread.TAKES_ARGUMENTS);
    }
    boolean hasMethod = evidence.problem().method().isPresent();
    return Optional.of(hasMethod ? InputUnread.MAY_BE_A_METHOD : InputUnread.IGNORED);
  }

  private Optional<Cause> whySilent() {
    if (traits.writesOwnFile()) {
      return Optional.of(new Cause.LocalFile(false, evidence.problem().files().isPresent()));
    }
    return traits.neverFlushes() ? Optional.of(Plain.NEVER_FLUSHED) : Optional.empty();
  }

  private Optional<Cause> whyCrashed() throws IOException {
    if (!wereAllAnswersRight()) {
      return isSureOfEndOfInput() ? Optional.of(Plain.READS_PAST_END) : Optional.empty();
    }
    return Optional.of(
        new Cause.CrashAfterAnswers(
            isSureOfEndOfInput() || suggestsEndOfInput(), evidence.problem().games().isPresent()));
  }

  /** With no output, or no answer to hold it against, nothing was checked. */
  private boolean wereAllAnswersRight() throws IOException {
    return !silent
        && !TidyLines.slice(evidence.data().answer(), 0, 1).isEmpty()
        && evidence.problem().checker().check(evidence.data(), evidence.output()).accepted();
  }

  /** Of several readers, one may have run dry because another holds the rest of the input. */
  private boolean isSureOfEndOfInput() {
    boolean scanner =
        exception.equals("java.util.NoSuchElementException") && thrower.equals("java.util.Scanner");
    boolean nullLine =
        exception.equals("java.lang.NullPointerException") && message.contains("readLine()");
    return (scanner || nullLine) && traits.hasOneReader();
  }

  /** What home-made readers throw at the end, and what follows from a null line. */
  private boolean suggestsEndOfInput() {
    return switch (exception) {
      case "java.io.EOFException" -> true;
      case "java.util.InputMismatchException" -> !thrower.equals("java.util.Scanner");
      case "java.util.NoSuchElementException" ->
          thrower.matches("java\\.util\\.(Scanner|StringTokenizer)");
      case "java.lang.NumberFormatException" ->
          message.contains("null") || message.endsWith("\"\"");
      case "java.lang.NullPointerException" ->
          message.contains("readLine()") || message.contains("Cannot invoke \"String.");
      default -> false;
    };
  }
}
