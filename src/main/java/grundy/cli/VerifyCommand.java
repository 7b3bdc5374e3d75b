package grundy.cli;

import grundy.authoring.CatalogVerifier;
import grundy.authoring.OwnVerification;
import grundy.authoring.OwnVerifier;
import grundy.authoring.SuiteVerifier;
import grundy.authoring.Verification;
import grundy.authoring.strength.Strength;
import grundy.authoring.strength.StrengthPlan;
import grundy.authoring.strength.StrengthReport;
import grundy.authoring.strength.SuiteStrength;
import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.ProgressLine;
import grundy.cli.options.EncodingOption;
import grundy.cli.options.Problems;
import grundy.cli.options.RulesOption;
import grundy.cli.options.SeedOption;
import grundy.cli.options.StrengthenOption;
import grundy.engine.Engine;
import grundy.engine.compile.Submission;
import grundy.engine.process.SandboxMode;
import grundy.formats.OwnProblem;
import grundy.formats.ReadOptions.OfFolder;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.io.GrundyCall;
import grundy.io.UnusableInputException;
import grundy.problem.Problem;
import grundy.view.terminal.OwnVerificationText;
import grundy.view.terminal.StrengthText;
import grundy.view.terminal.VerificationText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Check the problem set itself, or a problem of your own.",
    footer = {
      "%nThe table's columns:",
      "  cases     so many cases pass the strict reader",
      "  answers   so many stored answers equal the reference's",
      "  rules     on so many games the reference agrees with a search of the rules",
      "  outcomes  each outcome's share of the games; none may be under 10%%",
      "  time      the reference's worst CPU time; a quarter of the limit is allowed",
      "%nGiven a path, it reads every case, runs a package's validators on its data, and"
          + " checks that its submissions get the verdicts and scores that it expects. JUnit tests are run twice on their solution."
    })
final class VerifyCommand implements Callable<Integer> {
  record Document(
      int formatVersion,
      boolean passed,
      long seed,
      List<?> problems,
      @Nullable StrengthReport mutants) {}

  @Parameters(
      paramLabel = "PROBLEM",
      arity = "0..1",
      description = Problems.DESCRIPTION_WITH_PATH + " Default: all that are built in.")
  private @Nullable String problemName;

  @Option(
      names = "--seed",
      paramLabel = "N|random",
      converter = SeedOption.class,
      description = "Check the cases of this seed. Default: 1, as grade does.")
  private long seed = Problem.DEFAULT_SEED;

  @Option(
      names = "--strength",
      description =
          "Also look for wrong programs, made from the Java reference, that the cases accept.")
  private boolean strength;

  @Mixin private RulesOption rules = new RulesOption();

  @Mixin private EncodingOption encoding = new EncodingOption();

  @Option(names = "--json", description = "Print the findings as JSON.")
  private boolean json;

  private final Console console;

  VerifyCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws InterruptedException {

    try (Engine engine = console.openEngine(SandboxMode.AUTO)) {
      if (problemName == null && strength) {
        throw new UnusableInputException(
            "--strength takes one problem; name it, or give . for this folder");
      } else if (problemName == null) {
        return verifyBuiltIn(Catalog.all(), engine);
      }
      CatalogProblem builtIn = Problems.builtInOrPath(console, problemName);
      if (builtIn != null) {
        return verifyBuiltIn(List.of(builtIn), engine);
      }
      OwnProblem own =
          Problems.own(
              console,
              problemName,
              engine,
              Optional.empty(),
              encoding.get(),
              OfFolder.PLAIN.withRules(rules.get()));
      return verifyOwn(own, engine);
    }
  }

  private int verifyBuiltIn(List<CatalogProblem> problems, Engine engine)
      throws InterruptedException {
    rules.checkUsed(List.of());
    encoding.checkUnused("verify was given no problem of your own");
    List<Verification> all = new ArrayList<>();
    try (ProgressLine progress = new ProgressLine(console)) {
      CatalogVerifier verifier = new CatalogVerifier(engine, seed);
      for (CatalogProblem problem : problems) {
        all.add(
            verifier.verify(
                problem,
                step -> progress.show(all.size(), problems.size(), problem.id() + ": " + step)));
      }
    }
    boolean sound = all.stream().allMatch(Verification::passed);
    CatalogProblem first = problems.get(0);
    StrengthReport mutants =
        strength && sound
            ? measure(
                StrengthPlan.of(first, Problems.cached(console, first.judged()), seed), engine)
            : null;
    boolean passed = sound && (mutants == null || mutants.missed() == 0);
    if (json) {
      console.printJson(new Document(1, passed, seed, all, mutants));
    } else {
      console.out().print(VerificationText.of(all));
      print(mutants, null);
      if (seed != Problem.DEFAULT_SEED) {
        console.out().println("The seed was " + seed + ".");
      }
    }
    return passed ? ExitStatus.OK : ExitStatus.REJECTED;
  }

  private int verifyOwn(OwnProblem problem, Engine engine) throws InterruptedException {
    SeedOption.checkUsed(seed, List.of(problem.judged()));
    rules.checkUsed(List.of(problem.judged()));
    engine.machine().confinement(problem.judged().limits()).notes().forEach(console::note);
    StrengthPlan plan =
        strength && problem.suiteFiles().isEmpty()
            ? StrengthenOption.plan(console, engine, problem, encoding.get())
            : null;
    OwnVerification found;
    try (ProgressLine progress = new ProgressLine(console)) {
      found = OwnVerifier.verify(problem, progress::show);
    }
    // A filed solution that is accepted is one of the things that strength explains.
    StrengthReport mutants =
        !strength || !found.judgeable() || !found.faults().isEmpty()
            ? null
            : plan != null ? measure(plan, engine) : measureTests(problem, engine);
    boolean passed = found.passed() && (mutants == null || mutants.missed() == 0);
    if (json) {
      console.printJson(new Document(1, passed, seed, List.of(found), mutants));
    } else {
      console.out().print(OwnVerificationText.of(found, console.colours()));
      print(
          mutants,
          GrundyCall.of("gen", Objects.requireNonNull(problemName), "--strengthen").text());
    }
    if (!found.judgeable()) {
      return ExitStatus.JUDGE_FAULT;
    }
    return passed ? ExitStatus.OK : ExitStatus.REJECTED;
  }

  private StrengthReport measure(StrengthPlan plan, Engine engine) throws InterruptedException {
    try (ProgressLine progress = new ProgressLine(console)) {
      return Strength.measure(engine, plan, progress::show);
    }
  }

  private StrengthReport measureTests(OwnProblem problem, Engine engine)
      throws InterruptedException {
    Submission solution = new SuiteVerifier(problem, engine).solution();
    if (solution.files().isEmpty()) {
      throw problem
          .folder()
          .refusal("there is no solution to mutate; name one as 'solution:' in grundy.yaml");
    }
    try (ProgressLine progress = new ProgressLine(console)) {
      return SuiteStrength.measure(engine, problem.judged(), solution, progress::show);
    }
  }

  private void print(@Nullable StrengthReport mutants, @Nullable String cure) {
    if (mutants != null) {
      console.out().print("\n" + StrengthText.of(mutants, cure, console.colours()));
    } else if (strength) {
      console.say("Strength is measured once those faults are mended.");
    }
  }
}
