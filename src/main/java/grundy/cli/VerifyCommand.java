package grundy.cli;

import grundy.catalog.Catalog;
import grundy.catalog.CatalogProblem;
import grundy.json.Json;
import grundy.problem.Problem;
import grundy.run.SandboxMode;
import grundy.terminal.VerificationText;
import grundy.verify.CatalogVerifier;
import grundy.verify.Verification;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Check the problem set itself: cases, answers and references.",
    footer = {
      "%nThe table's columns:",
      "  cases     so many cases pass the strict reader",
      "  answers   so many stored answers equal the reference's",
      "  rules     on so many games the reference agrees with a search of the rules",
      "  outcomes  each outcome's share of the games; none may be under 10%%",
      "  time      the reference's worst CPU time; a quarter of the limit is allowed"
    })
final class VerifyCommand implements Callable<Integer> {
  record Document(int formatVersion, boolean passed, long seed, List<Verification> problems) {}

  @Parameters(
      paramLabel = "PROBLEM",
      arity = "0..1",
      description = Problems.DESCRIPTION + " Default: all.")
  private @Nullable String problemName;

  @Option(
      names = "--seed",
      paramLabel = "N|random",
      description = "Check the cases of this seed. Default: 1, as grade does.")
  private String seed = Long.toString(Problem.DEFAULT_SEED);

  @Option(names = "--json", description = "Print the findings as JSON.")
  private boolean json;

  private final Console console;

  VerifyCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws InterruptedException {
    long chosen = SeedOption.parse(seed);
    List<Verification> all =
        verify(
            problemName == null ? Catalog.all() : List.of(Problems.builtIn(console, problemName)),
            chosen);
    boolean passed = all.stream().allMatch(Verification::passed);
    if (json) {
      console.out().println(Json.write(new Document(1, passed, chosen, all)));
    } else {
      console.out().print(VerificationText.of(all));
      if (chosen != Problem.DEFAULT_SEED) {
        console.out().println("The seed was " + chosen + ".");
      }
    }
    return passed ? ExitStatus.OK : ExitStatus.REJECTED;
  }

  private List<Verification> verify(List<CatalogProblem> problems, long chosen)
      throws InterruptedException {
    List<Verification> all = new ArrayList<>();
    try (Workbench bench = Workbench.open(console, SandboxMode.AUTO);
        ProgressLine progress = new ProgressLine(console)) {
      CatalogVerifier verifier = new CatalogVerifier(bench.machine(), bench.compiler(), chosen);
      for (CatalogProblem problem : problems) {
        all.add(
            verifier.verify(
                problem,
                step -> progress.show(all.size(), problems.size(), problem.id() + ": " + step)));
      }
    }
    return all;
  }
}
