package grundy.formats.checker;

import grundy.engine.build.Role;
import grundy.formats.compare.Tolerance;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Words;
import grundy.problem.Ruling;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How a checker ended and what it printed, read by the conventions of testlib and of CMS. */
public record CheckerReply(int status, String printed, String standardError) {
  private static final int BADLY_FORMED = 2;
  private static final int POINTS = 7;
  private static final int MAX_PRINTED_BYTES = 4_096;
  private static final int MAX_CAUSE_LENGTH = 1_000;

  /** A thread's uncaught exception leaves the status 0, which would accept the output. */
  private static final Pattern THREAD_CRASH =
      Pattern.compile("(?m)^Exception in thread (?:\"[^\"]*\" (.*))?");

  /** Python ends these with status 1, which would blame the solution. */
  private static final Pattern PYTHON_CRASH =
      Pattern.compile(
          "(?m)^(?:Traceback \\(most recent call last\\):|(?:Syntax|Indentation|Tab)Error: )");

  /** The status of testlib's _pc(N) is N, so only these words tell it from any other. */
  private static final Pattern PARTLY = Pattern.compile("(?im)^partially correct\\b");

  private static final Pattern WRONG =
      Pattern.compile("(?i)\\A\\s*(?:wrong answer\\b|(?:wa|wrong)\\h*(?:\\R|\\z))");
  private static final Pattern AWARD = Pattern.compile("(?m)^points (\\S+)");

  public static CheckerReply of(int status, Bytes output, String standardError) {
    return new CheckerReply(status, output.head(MAX_PRINTED_BYTES).strip(), standardError.strip());
  }

  /** What testlib's quitp awarded; 0 for any other reply. */
  double points() {
    Matcher award = AWARD.matcher(standardError + "\n" + printed);
    return status == POINTS && award.find() && Tolerance.isNumber(award.group(1))
        ? Double.parseDouble(award.group(1))
        : 0;
  }

  boolean earnsAsMuchAs(CheckerReply other) {
    return other.points() > 0 && points() >= other.points();
  }

  /**
   * What the reply comes to.
   *
   * @param name "the checker check.cpp"
   * @throws JudgeFaultException if the reply is the checker's own failure
   */
  public Ruling rule(String name, Role role) {
    checkNoCrash(name);
    if (says(PARTLY) || (status == POINTS && says(AWARD))) {
      return wrong(role, "did not give the output full marks", standardError, printed);
    } else if (status > BADLY_FORMED || status < 0) {
      throw new JudgeFaultException(
          name
              + " ended with status "
              + status
              + ", where 0 accepts and 1 or 2 rejects"
              + quoted(standardError, printed));
    } else if (status == BADLY_FORMED) {
      return wrong(role, "found the output badly formed", standardError, printed);
    }
    String score = printed.lines().findFirst().orElse("").strip();
    if (status == 0 && isPartOfOne(score)) {
      return wrong(
          role,
          "gave the output a score of " + Words.abridge(score, 40) + " out of 1",
          standardError.replaceFirst("^translate:", ""),
          printed.substring(score.length()));
    }
    return status != 0 || says(WRONG)
        ? wrong(role, "rejected the output", standardError, printed)
        : Ruling.ACCEPTED;
  }

  private void checkNoCrash(String name) {
    Matcher thread = THREAD_CRASH.matcher(standardError);
    boolean inThread = thread.find();
    if (inThread || (status != 0 && PYTHON_CRASH.matcher(standardError).find())) {
      String lastLine = standardError.substring(standardError.lastIndexOf('\n') + 1).strip();
      String thrown = inThread ? Objects.requireNonNullElse(thread.group(1), lastLine) : lastLine;
      throw new JudgeFaultException(
          name
              + " crashed with "
              + Words.abridge(thrown, MAX_CAUSE_LENGTH)
              + "; it must end with status 1 or 2 on an output that is wrong or that it cannot read");
    }
  }

  /** A CMS checker prints its score, from 0 to 1, as the first line of its standard output. */
  private static boolean isPartOfOne(String line) {
    double score = Tolerance.isNumber(line) ? Double.parseDouble(line) : 1;
    return score >= 0 && score < 1;
  }

  private boolean says(Pattern words) {
    return Stream.of(standardError, printed).anyMatch(text -> words.matcher(text).find());
  }

  private static Ruling wrong(Role role, String clause, String first, String second) {
    return Ruling.wrong(0, "the " + Words.lowerCase(role) + " " + clause + quoted(first, second));
  }

  private static String quoted(String first, String second) {
    return ValidatorSession.introduced(ValidatorSession.oneLine(first + "\n" + second));
  }
}
