package grundy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.cli.console.Console;
import grundy.testing.Client;
import grundy.testing.Processes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** {@code grundy serve} on a thread of this JVM. The client is the owner's or the teacher's. */
record Serving(Thread thread, Client client, ByteArrayOutputStream err) implements AutoCloseable {
  static Serving start(Path folder, String... flags) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        new Console(
            InputStream.nullInputStream(),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            Map.of(
                "PATH", System.getenv("PATH"), "GRUNDY_HOME", folder.resolve(".grundy").toString()),
            folder,
            false,
            false);
    String[] args =
        Stream.concat(Stream.of("serve", "--port", "0", "--jobs", "1"), Stream.of(flags))
            .toArray(String[]::new);
    Thread thread = new Thread(() -> Cli.run(console, args));
    thread.start();
    Processes.await(
        "it prints its address", () -> out.toString(UTF_8).endsWith("\n") || !thread.isAlive());
    assertThat(out.toString(UTF_8)).as(err.toString(UTF_8)).startsWith("http");
    return new Serving(thread, new Client(URI.create(out.toString(UTF_8).strip())), err);
  }

  /** Takes names and texts in turn. */
  static void write(Path folder, String... namesAndTexts) throws IOException {
    for (int at = 0; at < namesAndTexts.length; at += 2) {
      Path file = folder.resolve(namesAndTexts[at]);
      Files.createDirectories(file.getParent());
      Files.writeString(file, namesAndTexts[at + 1] + "\n");
    }
  }

  /** A program that reads a and b, and prints the expression. */
  static String printing(String expression) {
    return "public class Main { public static void main(String[] args) {"
        + " var in = new java.util.Scanner(System.in); int a = in.nextInt(), b = in.nextInt();"
        + " System.out.println("
        + expression
        + "); } }";
  }

  static JsonNode graded(Client client, String problem, String source) throws Exception {
    return client.awaitVerdict(client.submit(problem, source), 50);
  }

  /** The outcome of a Run. */
  static String run(Client client, String problem, String source, String input) throws Exception {
    String trial =
        Client.json(
                client.post("/run", Map.of("problem", problem, "source", source, "input", input)))
            .get("fragment")
            .asText();
    Processes.await("the run ends", () -> !client.get(trial).body().contains("aria-busy"));
    return client.get(trial).body();
  }

  /** The results.json of the marks, once they can be downloaded. */
  String marks() throws Exception {
    Processes.await("the marks are ready", () -> client.get("/api/marks").statusCode() == 200);
    try (ZipInputStream zip =
        new ZipInputStream(
            HttpClient.newHttpClient()
                .send(client.request("/api/marks").build(), BodyHandlers.ofInputStream())
                .body())) {
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
        if (entry.getName().equals("results.json")) {
          return new String(zip.readAllBytes(), UTF_8);
        }
      }
    }
    throw new AssertionError("no results.json");
  }

  @Override
  public void close() throws InterruptedException {
    thread.interrupt();
    thread.join();
  }
}
