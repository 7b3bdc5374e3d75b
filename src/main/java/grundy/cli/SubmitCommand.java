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
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.view.terminal.GradeText;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "submit",
    description = "Submit a solution to a class's server, with your key in GRUNDY_TOKEN.",
    sortOptions = false)
final class SubmitCommand implements Callable<Integer> {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final long MAX_POLL_MILLIS = 1_000;

  @Parameters(
      index = "0",
      paramLabel = "PROBLEM",
      description = "The problem's id or title on the server.")
  private String problem = "";

  @Parameters(index = "1", paramLabel = "FILE", description = "One Java file.")
  private String file = "";

  @Option(
      names = "--to",
      required = true,
      paramLabel = "URL",
      description = "The server's address.")
  private String url = "";

  @Mixin private EncodingOption encoding = new EncodingOption();

  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean json;

  private final Console console;
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(TIMEOUT).build();

  SubmitCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<SourceFile> files =
        SubmissionReader.read(console.workingFolder(), List.of(file), console.in(), encoding.get())
            .files();
    if (files.size() != 1) {
      throw new UnusableInputException(
          "a server takes one Java file, and " + file + " holds " + files.size() + "; name one");
    }
    String name = files.get(0).name().replaceFirst(".*/", "");
    String body =
        Json.write(Map.of("problem", problem, "source", files.get(0).text(), "name", name));
    long id;
    try {
      id =
          ask(request("/api/submissions").POST(HttpRequest.BodyPublishers.ofString(body)))
              .path("id")
              .asLong();
    } catch (IOException e) {
      throw new UnusableInputException(
          "the submission was not acknowledged: "
              + Reasons.of(e)
              + "; check --to "
              + base()
              + ", and submit again",
          e);
    }
    JsonNode done = await(id);
    GradeResult result = Json.read(done.toString(), GradeResult.class);
    console
        .out()
        .print(
            json
                ? Json.write(Json.read(done.toString(), Map.class)) + "\n"
                : GradeText.render(result, false, console.colours()));
    if (done.has("late")) {
      console.note("note: this came after the deadline, so it is practice and earns no points");
    }
    console.note("Submission " + id + ": " + base() + "/submissions/" + id);
    return ExitStatus.of(result);
  }

  /** The submission is on the server's disk, so this waits through a restart. */
  private JsonNode await(long id) throws InterruptedException {
    try (ProgressLine line = new ProgressLine(console)) {
      for (long pause = 50; ; pause = Math.min(MAX_POLL_MILLIS, pause * 5 / 4)) {
        Thread.sleep(pause);
        try {
          JsonNode seen = ask(request("/api/submissions/" + id));
          if (seen.path("status").asText().equals("done")) {
            return seen;
          }
          line.show(
              "Submission "
                  + id
                  + " is "
                  + seen.path("status").asText()
                  + ". "
                  + seen.path("waitingFor").asText());
        } catch (IOException e) {
          line.show("Submission " + id + " is stored. Waiting for the server: " + Reasons.of(e));
        }
      }
    }
  }

  private JsonNode ask(HttpRequest.Builder request) throws IOException, InterruptedException {
    HttpResponse<String> answer;
    try {
      answer = http.send(request.build(), BodyHandlers.ofString());
    } catch (ConnectException e) {
      throw new IOException("nothing answers there", e);
    }
    int status = answer.statusCode();
    boolean ours =
        answer.headers().firstValue("Content-Type").orElse("").startsWith("application/json");
    JsonNode fields = Json.read(ours ? answer.body() : "{}", JsonNode.class);
    String reason =
        fields.path("error").asText("the answer is not Grundy's, and has the status " + status);
    if (status == 401) {
      throw new UnusableInputException(
          "the server does not know the key in GRUNDY_TOKEN; set it to what follows token= in your link");
    } else if (!ours
        || status >= 500
        || (status == 429 && request.build().method().equals("GET"))) {
      throw new IOException(reason);
    } else if (status >= 300) {
      throw new UnusableInputException("the server refused: " + reason);
    }
    return fields;
  }

  private HttpRequest.Builder request(String path) {
    String key =
        console.variable("GRUNDY_TOKEN").strip().replaceFirst("^https?://.*[?&]token=", "");
    if (!key.matches("[!-~]+")) {
      throw new UnusableInputException(
          "GRUNDY_TOKEN holds no key; set it to what follows token= in your link");
    }
    return HttpRequest.newBuilder(URI.create(base() + path))
        .timeout(TIMEOUT)
        .header("Authorization", "Bearer " + key);
  }

  /** Any page's address will do, and a key in it is never printed. */
  private String base() {
    Matcher origin =
        Pattern.compile("https?://([A-Za-z\\d.-]+|\\[[\\p{XDigit}:]+\\])(:\\d{1,5})?(?=$|[/?#])")
            .matcher(url);
    if (!origin.lookingAt()) {
      throw new UnusableInputException(
          "--to takes the server's address, such as https://judge.example.org");
    }
    return origin.group();
  }
}
