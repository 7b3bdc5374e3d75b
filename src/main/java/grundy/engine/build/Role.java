package grundy.engine.build;

import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.util.regex.Pattern;

/** What a helper does. A helper is a program of the user's that is not the solution. */
public enum Role {
  GENERATOR("gen|generator"),
  REFERENCE("brute|brute_?force|naive|slow|ref|reference"),
  CHECKER("check|checker"),
  INTERACTOR("interactor");

  private final Pattern usualNames;

  Role(String usualNames) {
    this.usualNames = Pattern.compile("(?i)(" + usualNames + ")\\.[\\w+]+");
  }

  public boolean isUsualName(String file) {
    return usualNames.matcher(file).matches() && Language.isAnySource(file);
  }

  /** "the generator Gen.java". */
  String nameOf(Object file) {
    return "the " + Words.lowerCase(this) + " " + file;
  }

  /** {@code clause} is "does not compile: …". */
  public static UnusableInputException refusal(String name, String clause) {
    return new UnusableInputException(name + ", not the solution, " + clause.replace('\n', ' '));
  }
}
