package grundy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.cli.console.Console;
import grundy.testing.Processes;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListenCommandTest {
  private static final String PROBLEM =
      """
      {"name": "%s", "url": "https://example.org/%s", "timeLimit": 2500, "memoryLimit": 256, "group": "Round 1",
       "tests": [{"input": "1 2\\n", "output": "3\\n"}], "batch": {"id": "x", "size": 2}%s}
      """;

  @TempDir Path folder;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();
  private Thread listener;
  private URI address;

  private void listen(String... flags) throws Exception {
    PrintStream out = new PrintStream(printed, true, UTF_8);
    Console console =
        new Console(InputStream.nullInputStream(), out, out, Map.of(), folder, false, false);
    String[] words =
        Stream.concat(Stream.of("listen", "--port", "0", "--into", "in"), Stream.of(flags))
            .toArray(String[]::new);
    listener = new Thread(() -> Cli.run(console, words));
    listener.start();
    Processes.await("it listens", () -> printed.toString(UTF_8).contains("/\n"));
    address =
        URI.create(
            printed.toString(UTF_8).lines().findFirst().orElseThrow().replace("Listening on ", ""));
  }

  @AfterEach
  void stop() throws InterruptedException {
    listener.interrupt();
    listener.join();
  }

  private int post(String origin, String body) throws Exception {
    return http.send(
            HttpRequest.newBuilder(address)
                .header("Origin", origin)
                .POST(BodyPublishers.ofString(body))
                .build(),
            BodyHandlers.discarding())
        .statusCode();
  }

  private int send(String name, String page, String more) throws Exception {
    return post("chrome-extension://abc", PROBLEM.formatted(name, page, more));
  }

  @Test
  void aProblemBecomesAFolderThatCanBeGraded() throws Exception {
    listen();

    assertThat(send("A. Sum: #1", "a", "")).isEqualTo(200);

    JsonNode result = Invocation.run(folder.resolve("in/a-sum-1"), "grade", "--json").json();
    assertThat(result.get("title").asText()).isEqualTo("A. Sum: #1");
    assertThat(result.at("/limits/cpuMillis").asInt()).isEqualTo(2500);
    assertThat(result.at("/limits/memoryMib").asInt()).isEqualTo(256);
    assertThat(result.get("message").asText())
        .contains("sample-1", "expected \"3\", but it printed nothing");
  }

  @Test
  void noFileIsReplacedAndNoNameLeadsOutside() throws Exception {
    Files.writeString(folder.resolve("T.java"), "// mine");
    listen("--template", "T.java");
    send("Sum", "a", "");
    Files.writeString(folder.resolve("in/sum/Main.java"), "solved");
    Files.writeString(folder.resolve("in/sum/test/sample-1.out"), "4");

    send("Sum", "a", "");
    send(
        "../../Sum",
        "b",
        ", \"interactive\": true, \"input\": {\"type\": \"file\", \"fileName\": \"sum.in\"}");

    assertThat(folder.resolve("in").toFile().list()).containsExactlyInAnyOrder("sum", "sum-2");
    assertThat(folder.resolve("in/sum/Main.java")).hasContent("solved");
    assertThat(folder.resolve("in/sum/test/sample-1.out")).hasContent("4");
    assertThat(folder.resolve("in/sum-2/Main.java")).hasContent("// mine");
    assertThat(printed.toString(UTF_8))
        .contains("imported before", "test/sample-1.out", "Interactor.java");
    assertThat(folder.resolve("in/sum-2/grundy.yaml"))
        .content()
        .contains("interactor: Interactor.java");
  }

  @Test
  void namedFilesAndASitesRulesAreWritten() throws Exception {
    listen();

    post(
        "moz-extension://abc",
        """
        {"name": "Hay", "url": "https://codeforces.com/gym/1/problem/A", "tests": [{"input": "1", "output": "YES"}],
         "input": {"type": "file", "fileName": "hay.in"}, "output": {"type": "file", "fileName": "../hay.out"}}""");

    assertThat(folder.resolve("in/hay/grundy.yaml"))
        .content()
        .contains("files:\n  input: hay.in\n", "stack_limit: 64", "- ignore_case")
        .doesNotContain("hay.out");
  }

  @Test
  void aPageAndWhatIsNoProblemAreRefused() throws Exception {
    listen();

    for (String page : List.of("https://example.org", "http://localhost", "null")) {
      assertThat(post(page, PROBLEM.formatted("Sum", "a", ""))).isEqualTo(403);
    }
    for (String body : List.of("", "null", "{", "{}", "{\"name\": \"A\", \"tests\": [null]}")) {
      assertThat(post("moz-extension://abc", body)).as(body).isEqualTo(400);
    }
    assertThat(send("x".repeat(17 << 20), "a", "")).isEqualTo(413);
    assertThat(folder.resolve("in")).isEmptyDirectory();
  }
}
