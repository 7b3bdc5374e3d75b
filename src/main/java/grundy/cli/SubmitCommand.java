package grundy.cli;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.ProgressLine;
import grundy.cli.options.EncodingOption;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SubmissionReader;
import grundy.engine.judge.GradeResult;
import grundy.io.Json;
import grundy.io.Visible;
import grundy.view.terminal.GradeText;
import grundy.web.http.SubmissionClient;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "submit",
    description = "Submit a solution to a class's server, with your key in GRUNDY_TOKEN.",
    sortOptions = false)
final class SubmitCommand implements Callable<Integer> {
  @Parameters(
      index = "0",
      paramLabel = "PROBLEM",
      description = "The problem's id or title on the server.")
  private String problem = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE",
      description = "The Java files, or their folder.")
  private List<String> typed = new ArrayList<>();

  @Option(
      names = "--to",
      required = true,
      paramLabel = "URL",
      description = "The server's address.")
  private String url = "";

  @Option(
      names = "--assignment",
      paramLabel = "ID",
      description = "The assignment, if several that are open have the problem.")
  private String assignment = "";

  @Mixin private EncodingOption encoding = new EncodingOption();

  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean json;

  private final Console console;

  SubmitCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<SourceFile> files =
        SubmissionReader.read(console.workingFolder(), typed, console.in(), encoding.get()).files();

    SubmissionClient server = new SubmissionClient(url, console.variable("GRUNDY_TOKEN"));
    long id = server.submit(assignment, problem, files);
    JsonNode done;
    try (ProgressLine line = new ProgressLine(console)) {
      done = server.await(id, line::show);
    }
    GradeResult result = Json.read(done.toString(), GradeResult.class);
    if (json) {
      console.printJson(Json.read(done.toString(), Map.class));
    } else {
      console.out().print(GradeText.render(result, false, console.colours()));
    }
    if (done.has("late")) {
      console.note(
          "note: " + Visible.line(done.path("lateness").asText("This came after the deadline.")));
    }
    console.note("Submission " + id + ": " + server.page(id));
    return ExitStatus.of(result);
  }
}
