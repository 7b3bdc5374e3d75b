package grundy.cli;

import grundy.authoring.export.Exportable;
import grundy.authoring.export.OwnExport;
import grundy.authoring.export.PackageExport;
import grundy.authoring.export.Target;
import grundy.classroom.assignment.Assignment;
import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.ProgressLine;
import grundy.cli.options.EncodingOption;
import grundy.cli.options.Problems;
import grundy.cli.options.SeedOption;
import grundy.engine.Engine;
import grundy.engine.process.SandboxMode;
import grundy.formats.ReadOptions.OfFolder;
import grundy.games.CatalogProblem;
import grundy.io.GrundyCall;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.IntConsumer;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Write a problem as a problem package.",
    sortOptions = false)
final class ExportCommand implements Callable<Integer> {
  private static final String ZIP_NAME = "(?is).*\\.(zip|kpp)";

  @Parameters(paramLabel = "PROBLEM", description = Problems.DESCRIPTION_WITH_PATH)
  private String problemName = "";

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR|FILE.zip",
      description = "A new or empty folder, or a new .zip or .kpp file.")
  private String out = "";

  @Option(
      names = "--seed",
      paramLabel = "N|random",
      converter = SeedOption.class,
      description = "The seed of the generated cases. Default: a secret one, which is printed.")
  private @Nullable Long seed;

  @Option(
      names = "--pass-fail",
      description = "Give the groups no marks, for a judge without scores.")
  private boolean passFail;

  @Option(
      names = "--for",
      paramLabel = "domjudge|kattis",
      description = "Write what that system imports, in place of the format 2025-09.")
  private Target system = Target.CURRENT;

  @Mixin private EncodingOption encoding = new EncodingOption();

  private final Console console;

  ExportCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws InterruptedException {
    CatalogProblem builtIn = Problems.builtInOrPath(console, problemName);
    if (builtIn != null) {
      encoding.checkUnused(builtIn.id() + " is built in");
      return write(Exportable.of(builtIn, seed == null ? Assignment.drawSeed() : seed, !passFail));
    } else if (seed != null) {
      throw new UnusableInputException(
          "--seed is for a built-in problem, and "
              + problemName
              + " has its own cases; drop the flag");
    } else if (console.path(out).normalize().startsWith(console.path(problemName).normalize())
        && !out.matches(ZIP_NAME)) {
      throw new UnusableInputException(
          "a package inside "
              + problemName
              + " would be taken for a part of it; give --out a place outside");
    }
    try (Engine engine = console.openEngine(SandboxMode.AUTO)) {
      return write(
          OwnExport.of(
              Problems.own(
                  console, problemName, engine, Optional.empty(), encoding.get(), OfFolder.PLAIN),
              !passFail));
    }
  }

  private int write(Exportable problem) {
    PackageExport export = new PackageExport(problem, system, !passFail);
    if (out.isEmpty()) {
      throw new UnusableInputException("--out is empty; name a folder or a .zip file");
    }
    Path target = console.path(out);
    boolean zip = out.matches(ZIP_NAME) && !Files.isDirectory(target);
    int cases = problem.cases().size();
    try (ProgressLine progress = new ProgressLine(console)) {
      IntConsumer show = done -> progress.show(done, cases, "case " + done + " of " + cases);
      if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)
          && !(Files.isDirectory(target) && PathUtils.isEmptyDirectory(target))) {
        throw new UnusableInputException(
            out
                + " already exists, so nothing was written; give --out a new name or an empty folder");
      } else if (zip) {
        export.writeZip(target, show);
      } else {
        export.writeFolder(target, show);
      }
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot write " + out + ": " + Reasons.of(e) + "; give --out another place", e);
    }

    console.say(
        "Wrote %s to %s: %s%s."
            .formatted(
                problem.problem().title(),
                out,
                Words.count(cases, "case"),
                problem.version().isEmpty() ? "" : " of " + problem.version()));
    export.losses().forEach(console::say);
    if (system == Target.KATTIS
        && !String.valueOf(target.getFileName()).matches("[a-z0-9]+(\\.(zip|kpp))?")) {
      console.say(
          "Rename it before you upload it: Kattis takes only lower-case letters and digits.");
    }
    console.say("Check it with: " + GrundyCall.of("verify", Problems.asPath(out)).text());
    return ExitStatus.OK;
  }
}
