package grundy.cli;

import static java.util.Objects.requireNonNullElse;

import grundy.authoring.CaseFolder;
import grundy.authoring.FamilySeries;
import grundy.authoring.GroupSorter;
import grundy.authoring.Guessing;
import grundy.authoring.Layout;
import grundy.authoring.MissingAnswers;
import grundy.authoring.ProgramSeries;
import grundy.authoring.Series;
import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.ProgressLine;
import grundy.cli.options.EncodingOption;
import grundy.cli.options.Helpers;
import grundy.cli.options.Problems;
import grundy.cli.options.SeedOption;
import grundy.cli.options.StrengthenOption;
import grundy.engine.Engine;
import grundy.engine.build.Role;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Executable;
import grundy.engine.stress.Helper;
import grundy.formats.FolderGroup;
import grundy.formats.OwnProblem;
import grundy.games.CatalogProblem;
import grundy.io.Bytes;
import grundy.io.GrundyCall;
import grundy.io.TextTable;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Answers;
import grundy.problem.Family;
import grundy.problem.Games;
import grundy.problem.InputMaker;
import grundy.problem.Problem;
import grundy.problem.Size;
import grundy.problem.TestCase;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "gen",
    sortOptions = false,
    description = "Print a generated input, or write a folder of inputs with their answers.")
final class GenCommand implements Callable<Integer> {
  private static final int MAX_CASES = 100_000;
  private static final int GENERATOR_CASES = 10;

  record Listed(int formatVersion, String problem, List<Family> families) {}

  /** One input, which {@code name} calls by its family and size, as a grading does. */
  record Printed(
      int formatVersion,
      String problem,
      long seed,
      String name,
      String input,
      @Nullable String answer) {}

  record Written(
      int formatVersion,
      String problem,
      long seed,
      @Nullable String size,
      String folder,
      List<Layout.Names> cases,
      boolean answered) {}

  record Answered(int formatVersion, String problem, List<String> answers) {}

  @Parameters(
      paramLabel = "PROBLEM",
      arity = "0..1",
      description = Problems.DESCRIPTION_WITH_PATH + " This folder by default.")
  private String problemName = ".";

  @Option(
      names = "--seed",
      paramLabel = "N|random",
      converter = SeedOption.class,
      description = "The same seed gives the same bytes. Default: random, but 1 with --case.")
  private @Nullable Long seed;

  @Option(
      names = "--family",
      paramLabel = "NAME",
      description = "The kind of input. Default: mixed, or with --out every family in turn.")
  private @Nullable String family;

  @Option(
      names = "--size",
      paramLabel = "SIZE",
      description = "tiny, small, large or max. Default: small.")
  private @Nullable Size size;

  @Option(
      names = "--case",
      paramLabel = "NAME",
      description = "Print the input of a case that grade names.")
  private @Nullable String caseName;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write inputs and answers to this folder.")
  private @Nullable String out;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "How many cases to write. Default: one a family, or 10 from a generator.")
  private @Nullable Integer count;

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description = "How to name the files: kattis, oj or hackerrank. Default: kattis.")
  private @Nullable Layout layout;

  @Option(names = "--generator", paramLabel = "FILE", description = Helpers.GENERATOR)
  private @Nullable String generator;

  @Option(names = "--reference", paramLabel = "FILE", description = Helpers.REFERENCE)
  private @Nullable String reference;

  @Option(
      names = "--sandbox",
      paramLabel = "auto|required|off",
      description = "Confine those two with bubblewrap, as grade does.")
  private @Nullable SandboxMode sandbox;

  @Mixin private StrengthenOption strengthen = new StrengthenOption();

  @Mixin private EncodingOption encoding = new EncodingOption();

  @Option(names = "--answers", description = "Write a folder's missing answers from its reference.")
  private boolean answers;

  @Option(names = "--force", description = "Replace files that exist.")
  private boolean force;

  @Option(names = "--list", description = "List the families, and what each tests.")
  private boolean list;

  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean json;

  private final Console console;

  GenCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (strengthen.isGiven()) {
      strengthen.run(
          console,
          problemName,
          requireNonNullElse(sandbox, SandboxMode.AUTO),
          encoding.get(),
          json);
      return ExitStatus.OK;
    }
    checkFlags();
    CatalogProblem problem = Problems.builtInOrPath(console, problemName);
    if (problem == null) {
      try (Engine engine = console.openEngine(requireNonNullElse(sandbox, SandboxMode.AUTO))) {
        fromFolder(engine);
      }
      return ExitStatus.OK;
    } else if (answers) {
      throw new UnusableInputException(
          problem.id() + " has its answers; drop --answers, or name a folder");
    } else if (generator != null || reference != null || sandbox != null) {
      throw new UnusableInputException(
          problem.id()
              + " has its own families and reference; drop --generator, --reference and --sandbox, or name a folder");
    }
    encoding.checkUnused(problem.id() + " is built in");
    Games games = problem.games();
    if (list) {
      list(problem.judged(), games.families());
    } else if (caseName != null) {
      printCase(problem.judged(), caseName);
    } else {
      fromFamilies(problem.judged(), Optional.of(games::solve), Optional.empty());
    }
    return ExitStatus.OK;
  }

  private void checkFlags() {
    if (count != null && (count < 1 || count > MAX_CASES)) {
      throw new UnusableInputException(
          "--count takes a number from 1 to " + Words.number(MAX_CASES) + ", not " + count);
    } else if (out != null && out.isEmpty()) {
      throw new UnusableInputException("--out is empty; name a folder, or . for this one");
    } else if (answers
        && (list
            || Stream.of(seed, family, size, caseName, out, count, layout, generator)
                .anyMatch(Objects::nonNull))) {
      throw new UnusableInputException(
          "--answers makes no inputs; run it by itself, or with --reference or --force");
    } else if (out == null
        && !answers
        && ((count != null && count > 1) || layout != null || force)) {
      throw new UnusableInputException(
          "--count, --layout and --force are for writing files; add --out DIR");
    } else if (caseName != null && (family != null || size != null || out != null)) {
      throw new UnusableInputException(
          "--case prints one case of a grading; drop --family, --size and --out");
    } else if (list
        && Stream.of(seed, family, size, caseName, out, count).anyMatch(Objects::nonNull)) {
      throw new UnusableInputException(
          "--list names the families and generates nothing; drop it, or every other flag but --json");
    }
  }

  private void fromFamilies(Problem problem, Optional<Answers> solver, Optional<GroupSorter> sorter)
      throws IOException, InterruptedException {
    Optional<InputMaker> narrowed =
        sorter.flatMap(GroupSorter::named).flatMap(FolderGroup::description);
    FamilySeries series = series(narrowed.or(problem::maker).orElseThrow(), solver);
    String ofSize = Words.lowerCase(series.size());
    if (out != null) {
      write(problem, series, sorter, series.seed(), ofSize, solver.isPresent());
    } else {
      print(problem, series.seed(), series.name(0) + "-" + ofSize, series.input(0));
    }
  }

  private void fromFolder(Engine engine) throws IOException, InterruptedException {
    if (caseName != null) {
      throw new UnusableInputException(
          "--case is for the built-in problems; name one that grundy problems lists");
    } else if (reference != null && out == null && !answers) {
      throw new UnusableInputException(
          "--reference answers the inputs that are written; add --out DIR");
    }
    OwnProblem own = Problems.ownWithoutCases(console, problemName, engine, encoding.get());
    Helpers helpers = new Helpers(console, engine, Problems.Resolved.of(own), encoding.get());
    if (answers) {
      answer(own, helpers);
      return;
    }
    boolean sized = list || family != null || size != null;
    Optional<Executable> program = helpers.generator(generator, sized);
    if (program.isPresent() && sized) {
      throw new UnusableInputException(
          "--list, --family and --size are for the built-in problems and those with a description, not for a generator; drop them");
    }
    Problem problem = program.isPresent() ? own.judged() : Guessing.withInputs(own);
    if (problem.maker().flatMap(InputMaker::guess).isPresent()) {
      console.note("The input's shape is guessed from the samples; grundy describe shows it.");
    }
    Optional<GroupSorter> sorter =
        out == null ? Optional.empty() : GroupSorter.of(own, console.path(out));
    try (Helper solver =
        out == null ? null : openReference(helpers, problem, own.description().isEmpty())) {
      if (program.isPresent()) {
        fromGenerator(problem, program.get(), solver, sorter);
      } else if (list) {
        list(problem, problem.maker().orElseThrow().families());
      } else {
        fromFamilies(
            problem,
            Optional.ofNullable(solver)
                .map(helper -> input -> helper.answer(input, "a generated input")),
            sorter);
      }
    }
  }

  private void answer(OwnProblem own, Helpers helpers) throws InterruptedException {
    if (own.isPackage()) {
      throw own.folder()
          .refusal("--answers is for a folder of cases, and this is a package; drop the flag");
    } else if (!Files.isDirectory(console.path(problemName))) {
      throw own.folder().refusal("answers cannot be added to a ZIP; unpack it first");
    }
    List<String> written;
    try (Helper solver = openReference(helpers, own.judged(), /* needed= */ true);
        ProgressLine line = new ProgressLine(console)) {
      written = MissingAnswers.write(own, Objects.requireNonNull(solver), force, line::show);
    }
    if (json) {
      console.printJson(new Answered(1, own.judged().id(), written));
    } else if (written.isEmpty()) {
      console.say("No input lacks an answer; --force writes them all again.");
    } else {
      console.say("Wrote " + Words.count(written.size(), "answer") + " to " + problemName + ".");
    }
  }

  private void fromGenerator(
      Problem problem, Executable program, @Nullable Helper solver, Optional<GroupSorter> sorter)
      throws IOException, InterruptedException {
    long first = SeedOption.orRandom(seed);
    try (Helper inputs = ProgramSeries.open(program, problem)) {
      if (out == null) {
        print(problem, first, "seed-" + first, ProgramSeries.input(problem, inputs, first));
      } else {
        int cases = requireNonNullElse(count, GENERATOR_CASES);
        Series series = new ProgramSeries(problem, inputs, solver, first, cases);
        if (cases > 1) {
          inputs.checkVaries(run -> series.input((int) run), 1);
        }
        write(problem, series, sorter, first, null, solver != null);
      }
    }
  }

  private @Nullable Helper openReference(Helpers helpers, Problem problem, boolean needed)
      throws InterruptedException {
    Optional<Executable> program = helpers.find(Role.REFERENCE, reference);
    if (program.isEmpty() && needed) {
      throw new UnusableInputException(
          problemName
              + " is not a built-in problem, and has no reference; give --reference FILE, or name it in grundy.yaml");
    }
    return program.map(found -> ProgramSeries.open(found, problem)).orElse(null);
  }

  private FamilySeries series(InputMaker maker, Optional<Answers> solver) {
    List<String> families =
        family != null ? List.of(family) : maker.families().stream().map(Family::name).toList();
    return new FamilySeries(
        maker,
        solver,
        families,
        requireNonNullElse(size, Size.SMALL),
        SeedOption.orRandom(seed),
        requireNonNullElse(count, families.size()));
  }

  private void list(Problem problem, List<Family> families) {
    if (json) {
      console.printJson(new Listed(1, problem.id(), families));
      return;
    }
    TextTable.lines(
            families.stream().map(each -> List.of(each.name(), each.purpose())).toList(),
            column -> false)
        .forEach(console::say);
  }

  private void printCase(Problem problem, String name) throws IOException {
    long chosen = requireNonNullElse(seed, Problem.DEFAULT_SEED);
    List<TestCase> cases = problem.cases(chosen);
    for (TestCase each : cases) {
      if (each.name().equals(name)) {
        print(problem, chosen, name, each.data().get().input());
        return;
      }
    }
    throw new UnusableInputException(
        problem.id()
            + " has no case \""
            + Words.abridge(name, 80)
            + "\"; name one of "
            + String.join(", ", cases.stream().map(TestCase::name).toList()));
  }

  private void print(Problem problem, long chosen, String name, Bytes input) throws IOException {
    console.note(problem.id() + ": " + name + ", seed " + chosen);
    if (json) {
      String text = input.text();
      String answer = problem.games().map(games -> games.solve(Bytes.of(text)).text()).orElse(null);
      console.printJson(new Printed(1, problem.id(), chosen, name, text, answer));
      return;
    }
    try (InputStream in = input.open()) {
      in.transferTo(console.out());
    }
    if (console.out().checkError()) {
      throw new UnusableInputException(
          "standard output is closed or full, so the input is cut short; --out DIR writes files");
    }
  }

  private void write(
      Problem problem,
      Series series,
      Optional<GroupSorter> sorter,
      long first,
      @Nullable String ofSize,
      boolean answered)
      throws InterruptedException {
    String typed = Objects.requireNonNull(out);
    CaseFolder folder =
        new CaseFolder(
            console.path(typed), typed, requireNonNullElse(layout, Layout.KATTIS), force);
    List<Layout.Names> names;
    try (ProgressLine line = new ProgressLine(console)) {
      names = folder.write(series, sorter, line::show);
    }
    if (json) {
      console.printJson(new Written(1, problem.id(), first, ofSize, typed, names, answered));
    } else {
      String drawn = (ofSize == null ? "" : "size " + ofSize + ", ") + "seed " + first;
      console.say(
          "Wrote %s of %s to %s: %s."
              .formatted(
                  Words.count(names.size(), answered ? "case" : "input"),
                  problem.id(),
                  typed,
                  drawn));
      if (!answered) {
        console.say("There is no reference yet. Add one, such as Reference.java, and run:");
        console.say("  " + GrundyCall.of("gen", problemName, "--answers").text());
      }
    }
  }
}
