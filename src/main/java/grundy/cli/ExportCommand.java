package grundy.cli;

import grundy.authoring.PackageExport;
import grundy.classroom.assignment.Assignment;
import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.ProgressLine;
import grundy.cli.options.Problems;
import grundy.cli.options.SeedOption;
import grundy.games.CatalogProblem;
import grundy.io.GrundyCall;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.IntConsumer;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Write a built-in problem as a problem package.",
    sortOptions = false)
final class ExportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "PROBLEM", description = Problems.DESCRIPTION)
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

  private final Console console;

  ExportCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    CatalogProblem problem = Problems.builtIn(console, problemName);
    long used = seed == null ? Assignment.drawSeed() : seed;
    PackageExport export = new PackageExport(problem, used, !passFail);
    if (out.isEmpty()) {
      throw new UnusableInputException("--out is empty; name a folder or a .zip file");
    }
    Path target = console.path(out);
    boolean zip = out.matches("(?is).*\\.(zip|kpp)") && !Files.isDirectory(target);
    int cases = problem.judged().cases(export.seed()).size();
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
    String path = target.equals(Path.of(out)) || out.startsWith(".") ? out : "./" + out;
    console.say(
        "Wrote %s to %s: %s of seed %s."
            .formatted(problem.title(), out, Words.count(cases, "case"), used));
    console.say("Check it with: " + GrundyCall.of("verify", path).text());
    return ExitStatus.OK;
  }
}
