package grundy.cli.options;

import grundy.formats.kattis.Rulebook;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Problem;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that says whose rules score a package of the legacy format. */
public final class RulesOption {
  @Option(
      names = "--rules",
      paramLabel = "kattis|domjudge",
      description =
          "Whose rules score a legacy package. By default DOMjudge's, if it was made for that.")
  private @Nullable Rulebook rules;

  public void checkUsed(List<Problem> problems) {
    if (rules != null && problems.stream().noneMatch(RulesOption::appliesTo)) {
      throw new UnusableInputException(
          "--rules is for a scored package of the legacy format; drop the flag");
    }
  }

  /** The value for a command that names the problem; null if it would be refused there. */
  @Nullable String typedFor(Problem problem) {
    return rules != null && appliesTo(problem) ? Words.lowerCase(rules) : null;
  }

  private static boolean appliesTo(Problem problem) {
    return problem.rules().scoring().rules() != null;
  }

  public Optional<Rulebook> get() {
    return Optional.ofNullable(rules);
  }
}
