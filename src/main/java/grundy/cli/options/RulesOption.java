package grundy.cli.options;

import grundy.formats.OwnProblem;
import grundy.formats.kattis.Rulebook;
import grundy.io.UnusableInputException;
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

  public void checkUsed(Optional<OwnProblem> problem) {
    if (rules != null && problem.filter(OwnProblem::isPackage).isEmpty()) {
      throw new UnusableInputException("--rules is for a problem package; drop the flag");
    }
  }

  public Optional<Rulebook> get() {
    return Optional.ofNullable(rules);
  }
}
