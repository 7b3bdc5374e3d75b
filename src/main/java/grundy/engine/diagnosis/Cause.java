package grundy.engine.diagnosis;

import grundy.io.Words;
import java.util.Locale;

/** Why a program failed. Code asks for a cause's type; only a person reads its words. */
public sealed interface Cause
    permits Cause.Plain,
        Cause.InputUnread,
        Cause.LocalFile,
        Cause.NamedFileUnused,
        Cause.CrashAfterAnswers,
        Cause.LetterCase,
        Cause.OtherWords,
        Cause.OneAnswer,
        Cause.ExtraText,
        Cause.Rounding,
        Cause.Inverted,
        Cause.OtherProblem,
        JavaSlip {
  /** One or two sentences with the cause and the cure. They may quote the program's output. */
  String words();

  /** Its name in the JSON: "never-flushed". */
  default String kind() {
    return kindOf(this instanceof Plain plain ? plain.name() : getClass().getSimpleName());
  }

  static String kindOf(String name) {
    return name.replaceAll("(?<=[a-z])(?=[A-Z])|_", "-").toLowerCase(Locale.ROOT);
  }

  /** The same slip, whatever the values that show it. */
  default boolean isLike(Cause other) {
    return this instanceof Plain ? equals(other) : getClass() == other.getClass();
  }

  /** The causes whose words never vary. */
  enum Plain implements Cause {
    NEVER_FLUSHED(
        "Nothing was printed, and a writer is never flushed. Call flush() or close() on it"
            + " before the program ends."),
    READS_PAST_END("It read past the end of the input."),
    ALL_ON_ONE_LINE(
        "The answers are all on one line. Print each on a line of its own, with println."),
    UNSTEADY(
        "It answers differently on the same input, so this one may pass the next time. Look for"
            + " random numbers, the clock, threads, or the order of a hash set of objects."),
    STATE_LEAKS(
        "Each of these games passes alone, so state leaks between games: look for a variable, an"
            + " array or a memo that is not reset, or for input that is left unread.");

    private final String words;

    Plain(String words) {
      this.words = words;
    }

    @Override
    public String words() {
      return words;
    }
  }

  /** The ways in which a program does without its standard input. */
  enum InputUnread implements Cause {
    USES_CONSOLE(": System.console() is null under a judge. Read from System.in."),
    TAKES_ARGUMENTS(". It comes on standard input, not as arguments: read it from System.in."),
    IGNORED(", so the output cannot depend on it. Read it from System.in."),
    MAY_BE_A_METHOD(
        ", so the output cannot depend on it. Read it from System.in, or grade one method with"
            + " --method NAME.");

    private final String ending;

    InputUnread(String ending) {
      this.ending = ending;
    }

    @Override
    public String words() {
      return "The input was never read" + ending;
    }
  }

  /**
   * {@code mayBeMeant} holds for a problem of the user's own, which may be one with named files.
   */
  record LocalFile(boolean input, boolean mayBeMeant) implements Cause {
    @Override
    public String kind() {
      return input ? "reads-local-file" : "writes-local-file";
    }

    @Override
    public String words() {
      return (input
              ? "It opens a local file in place of standard input, and that file is not there when it is judged. Read from System.in."
              : "Nothing was printed, and it writes to a local file in place of standard output. Print to System.out.")
          + (mayBeMeant
              ? " If the problem names its files, state them under files in grundy.yaml."
              : "");
    }
  }

  /** It does without the file that the problem names for its input or its output. */
  record NamedFileUnused(String name, boolean input) implements Cause {
    @Override
    public String words() {
      return input
          ? "In this problem the input is in the file " + name + ", and not on standard input."
          : "In this problem the output goes to the file "
              + name
              + ", and that is missing or empty. Write it, and close it.";
    }
  }

  record CrashAfterAnswers(boolean readPastEnd, boolean ofGames) implements Cause {
    @Override
    public String words() {
      String cure = "Stop after the last " + (ofGames ? "game." : "item.");
      return "Every answer of this case was right, but then it crashed"
          + (readPastEnd ? " by reading past the end of the input. " + cure : ".");
    }
  }

  record LetterCase(String expected, String actual) implements Cause {
    @Override
    public String words() {
      return "The letter case is wrong: " + correction(expected, actual);
    }
  }

  record OtherWords(String expected, String actual) implements Cause {
    @Override
    public String words() {
      return "It answers in the words of another problem: " + correction(expected, actual);
    }
  }

  record OneAnswer(int games) implements Cause {
    @Override
    public String words() {
      return "It printed one answer for "
          + Words.count(games, "game")
          + ", as when only the first game is answered. The input starts with the number of"
          + " games: loop over them, and print inside the loop.";
    }
  }

  record ExtraText(String line) implements Cause {
    @Override
    public String words() {
      return "Besides the answers, it prints a prompt, a label or other text, as in "
          + quote(line)
          + ". Print only the answers, and send anything else to System.err.";
    }
  }

  /** The numbers agree to this many digits, and the problem has no tolerance. */
  record Rounding(int digits) implements Cause {
    @Override
    public String words() {
      String tolerance = "1e-" + digits;
      return "The numbers differ only in their last digits. If the problem allows an error, give it"
          + " as in --tolerance %s, or as \"tolerance: %s\" in grundy.yaml."
              .formatted(tolerance, tolerance);
    }
  }

  record Inverted(String expected, String actual) implements Cause {
    @Override
    public String words() {
      return "Every answer is inverted: it prints \"%s\" for \"%s\", and the other way round."
          .formatted(actual, expected);
    }
  }

  record OtherProblem(String id, String title) implements Cause {
    @Override
    public String words() {
      return "It passes the sample of %s instead; if that is the problem you solved, grade it as %s."
          .formatted(title, id);
    }
  }

  private static String correction(String expected, String actual) {
    return "print " + quote(expected) + ", not " + quote(actual) + ".";
  }

  private static String quote(String text) {
    return '"' + Words.abridge(text, 60) + '"';
  }
}
