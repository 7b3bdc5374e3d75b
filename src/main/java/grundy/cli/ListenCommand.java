package grundy.cli;

import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.options.JudgeOptions;
import grundy.engine.compile.SubmissionReader;
import grundy.formats.ImportFolder;
import grundy.formats.ImportedProblem;
import grundy.io.Bytes;
import grundy.io.Reasons;
import grundy.io.Shell;
import grundy.io.UnusableInputException;
import grundy.io.WholeFile;
import grundy.io.Words;
import grundy.web.http.CompanionServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "listen",
    description = "Import problems from the Competitive Companion browser extension.",
    sortOptions = false)
final class ListenCommand implements Callable<Integer> {
  private static final String DEFAULT_PORT = "10045";

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port; " + DEFAULT_PORT + " by default, and 0 for any free one.")
  private String port = DEFAULT_PORT;

  @Option(
      names = "--into",
      paramLabel = "DIR",
      description = "Where each problem gets a folder; here by default.")
  private String into = ".";

  @Option(
      names = "--template",
      paramLabel = "FILE",
      description = "Start each Main.java as a copy of this file.")
  private @Nullable String template;

  private final Console console;

  ListenCommand(Console console) {
    this.console = console;
  }

  /** Listens until the process ends or this thread is interrupted. */
  @Override
  public Integer call() {
    int number = JudgeOptions.whole("--port", port, 0, 65_535);
    ImportFolder folder = new ImportFolder(writableFolder(), starter());
    try (CompanionServer server =
        new CompanionServer(number, problem -> take(folder, problem), console::note)) {
      console.say("Listening on http://127.0.0.1:" + server.port() + "/");
      console.note("Click Competitive Companion on a problem's or a contest's page. Ctrl-C stops.");
      new CountDownLatch(1).await();
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot listen on port "
              + number
              + ": "
              + Reasons.of(e)
              + "; end the program that has it, or give another of the extension's ports, such as --port 10043",
          e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return ExitStatus.OK;
  }

  private Path writableFolder() {
    try {
      Path folder = console.path(into);
      WholeFile.checkWritable(folder);
      return folder;
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot write in " + into + ": " + Reasons.of(e) + "; give --into another folder", e);
    }
  }

  private Bytes starter() {
    if (template == null) {
      return Bytes.resource("grundy/cli/Main.java.txt");
    }
    Path file = console.path(template);
    if (!Files.isRegularFile(file)
        || !Files.isReadable(file)
        || file.toFile().length() > SubmissionReader.MAX_FILE_BYTES) {
      throw new UnusableInputException(
          "the template " + template + " is not a readable file of at most 1 MiB; check the name");
    }
    return Bytes.of(file);
  }

  private synchronized String take(ImportFolder folder, ImportedProblem problem)
      throws IOException {
    ImportFolder.Imported done = folder.add(problem);
    List<String> lines = new ArrayList<>();
    lines.add(
        problem.title()
            + ": "
            + Words.count(done.samples(), "sample")
            + (done.known() ? ", imported before" : ""));
    problem.warnings().forEach(warning -> lines.add("  " + warning));
    if (!done.kept().isEmpty()) {
      lines.add("  Yours were kept, and differ from the page's: " + String.join(", ", done.kept()));
    }
    lines.add("  cd " + Shell.quote(console.show(done.folder())) + " && grundy grade --watch");
    lines.forEach(console::say);
    return String.join("\n", lines);
  }
}
