package grundy.web.site;

import grundy.engine.compile.SourceFile;
import grundy.engine.judge.GradeOptions;
import grundy.formats.OwnProblem;
import grundy.games.CatalogProblem;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.GrundyCall;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.ShownFiles;
import grundy.problem.TestCase;
import grundy.web.http.Refusal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A problem as the server offers it.
 *
 * @param id names it in addresses and in the history
 * @param word names it in a command: its id if it is built in, and otherwise its path
 * @param builtIn absent for a problem of the user's own
 * @param own absent for a built-in problem
 * @param flags those of the server that bear on its grading
 */
public record Served(
    String id,
    String word,
    Problem problem,
    @Nullable CatalogProblem builtIn,
    Optional<OwnProblem> own,
    Flags flags) {
  /** {@code words} repeat them in a command. */
  public record Flags(Limits limits, boolean fresh, List<String> words) {}

  /** Differs whenever a verdict may, but for the seed. */
  public String version() {
    return version(problem.key());
  }

  /** Whether it is a problem of the user's own that had this version under another id. */
  public boolean was(String judgedId, String version) {
    return own.filter(each -> version(OwnProblem.key(judgedId, each.digest())).equals(version))
        .isPresent();
  }

  private String version(String key) {
    Digest digest = new Digest().add(key).add(flags.limits().toString());
    // Not the served problem's list, whose cache holds one seed at a time.
    if (builtIn != null) {
      builtIn
          .judged()
          .cases(Problem.DEFAULT_SEED)
          .forEach(each -> digest.add(each.group() + "/" + each.name()));
    }
    return digest.hex();
  }

  /** The options, under the server's flags. */
  public GradeOptions applyFlags(GradeOptions usual) {
    return usual.withLimits(flags.limits()).withFresh(usual.fresh() || flags.fresh());
  }

  /** How a learner's submission is graded. */
  public GradeOptions defaultOptions() {
    return applyFlags(GradeOptions.defaults(problem));
  }

  public String title() {
    return problem.title();
  }

  /** For the hints and the like, which no other problem has. */
  public CatalogProblem course() {
    if (builtIn == null) {
      throw new Refusal(Refusal.NOT_FOUND, "Only a built-in problem has this.");
    }
    return builtIn;
  }

  public List<TestCase> samples() {
    return problem.cases(Problem.DEFAULT_SEED).stream().filter(TestCase::isSample).toList();
  }

  /** What a contestant may see of a sample's input. */
  public Bytes shownInput(TestCase sample) {
    Bytes shown = ShownFiles.of(problem, sample.name()).input();
    return shown != null ? shown : sample.data().get().input();
  }

  public boolean canBeStressed() {
    return own().map(OwnProblem::canBeStressed).orElse(true);
  }

  /** The command that does the same in a terminal. */
  public String command(String verb, List<SourceFile> sources) {
    return GrundyCall.of(verb, word)
        .add(sources.stream().map(SourceFile::name).toList())
        .add(flags.words())
        .text();
  }
}
