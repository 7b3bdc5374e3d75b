package grundy.engine.judge;

import grundy.engine.compile.SourceMessage;
import grundy.engine.diagnosis.Cause;
import grundy.engine.diagnosis.Evidence;
import grundy.engine.diagnosis.JavaSlip;
import grundy.engine.diagnosis.NearMisses;
import grundy.engine.run.Executable;
import grundy.engine.run.RunFacts;
import grundy.io.Encoding;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.problem.lines.Contrast;
import grundy.problem.lines.TidyLines;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A confirmed failure, with what had to be read from its output while that was still there.
 *
 * @param source where the input came from: "case small-03"
 * @param game the game that got the first wrong answer, counted from 0, or -1 if there is none
 * @param games how many the input holds, or 0 if it is not made of games
 * @param actual the answer given to that game; for another failure, the start of the output
 * @param printed the start of the output
 * @param cause a slip that explains it, such as the wrong letter case
 */
public record Failure(
    String source,
    CaseData data,
    Outcome outcome,
    int game,
    int games,
    String actual,
    String printed,
    @Nullable Cause cause) {

  static final int PRINTED_CHARACTERS = 16_000;

  /** Call it before the case judge's next run. A slip is looked for in Java alone. */
  public static Failure of(
      String source, Problem problem, Executable program, CaseData data, Outcome outcome) {
    if (outcome.conversation() != null) {
      return new Failure(source, data, outcome, -1, 0, "", "", null);
    }
    try {
      RunFacts facts = outcome.facts();
      int games = problem.gamesIn(data.input());
      int index = outcome.wrongLine();
      int game = index < games ? index : -1;
      List<String> answer = game < 0 ? List.of() : TidyLines.slice(facts.output(), game, 1);
      String printed = Transcripts.excerpt(facts.output(), PRINTED_CHARACTERS);
      String actual = game < 0 ? printed : answer.isEmpty() ? "" : answer.get(0) + "\n";
      return new Failure(
          source,
          data,
          outcome,
          game,
          games,
          actual,
          printed,
          cause(problem, program, data, outcome));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static @Nullable Cause cause(
      Problem problem, Executable program, CaseData data, Outcome outcome) {
    if (program.classes().isEmpty()
        || (outcome.verdict() != Verdict.WA && outcome.verdict() != Verdict.RE)) {
      return null;
    }
    RunFacts facts = outcome.facts();
    Evidence evidence =
        new Evidence(
            program.classes().get(),
            problem,
            data,
            facts.output(),
            facts.inputUntouched(),
            facts.crash());
    return NearMisses.diagnose(evidence).orElse(null);
  }

  /** The game that was answered wrongly, or else the one at which the output stops. */
  int suspect() {
    long answered = printed.lines().filter(line -> !line.isBlank()).count();
    return game >= 0 ? game : (int) Math.min(answered, games - 1);
  }

  /** The same verdict, and for a crash the same exception at the same place. */
  public boolean isLike(Outcome other) {
    return other.verdict() == outcome.verdict()
        && (other.verdict() != Verdict.RE || crashOf(other).equals(crashOf(outcome)));
  }

  private static String crashOf(Outcome outcome) {
    RunFacts.Crash crash = outcome.facts().crash();
    SourceMessage place = outcome.thrownAt();
    if (crash == null) {
      return "status " + outcome.facts().exitStatus();
    }
    // The stack can run out at any line of a recursion.
    boolean anywhere = crash.type().equals(StackOverflowError.class.getName());
    return place == null || anywhere
        ? crash.type()
        : crash.type() + " at " + place.file() + ":" + place.line();
  }

  /** One game, whose right and wrong answers are each a short line with nothing unseen in it. */
  public boolean isOnePlainWrongAnswer() {
    return games == 1
        && outcome.verdict() == Verdict.WA
        && isPlain(printed)
        && isPlain(data.answer().head(PRINTED_CHARACTERS));
  }

  private static boolean isPlain(String output) {
    String line = output.strip();
    return line.length() <= Contrast.CONTEXT && line.matches("[!-~]+( [!-~]+)*");
  }

  /** "game 7 of 100 in case small-03". */
  public String place() {
    return game < 0 || games == 1
        ? source
        : "game " + Words.number(game + 1L) + " of " + Words.number(games) + " in " + source;
  }

  /** A tiny input is too little evidence for a slip, but words it with the right numbers. */
  public @Nullable Cause slipBehind(Failure larger) {
    boolean sameSlip = larger.cause != null && cause != null && cause.isLike(larger.cause);
    return sameSlip ? cause : larger.cause;
  }

  /**
   * Where and how it failed, with the slip behind that and a remark on it. An exception says more
   * than a guess, and so comes first.
   *
   * @param sourceDoubt says that the encoding of the program's source was guessed
   */
  String message(@Nullable Cause slip, @Nullable Cause remark, @Nullable String sourceDoubt) {
    boolean leads =
        slip instanceof JavaSlip
            || slip instanceof Cause.OtherProblem
            || outcome.verdict() != Verdict.RE;
    String message =
        (slip != null && leads ? slip.words() + " " : "")
            + "On "
            + place()
            + ", "
            + Words.sentenceEnd(outcome.reason())
            + (slip != null && !leads ? " " + slip.words() : "")
            + (remark == null ? "" : " " + remark.words());
    String doubt = data.encodingDoubt() == null ? sourceDoubt : data.encodingDoubt();
    if (doubt != null
        && (data.encodingDoubt() != null
            || !isAscii(printed + data.answer().head(PRINTED_CHARACTERS)))) {
      return message + (" The cause may be the encoding: " + doubt + "; " + Encoding.CURE + ".");
    }
    return message;
  }

  private static boolean isAscii(String text) {
    return text.chars().allMatch(letter -> letter < 0x80);
  }
}
