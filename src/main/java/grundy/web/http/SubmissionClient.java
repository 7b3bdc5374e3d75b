package grundy.web.http;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.engine.compile.SourceFile;
import grundy.io.Json;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Submits to a class's server through its API, and waits for the result. */
public final class SubmissionClient {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final long MAX_POLL_MILLIS = 1_000;
  private static final Pattern ORIGIN =
      Pattern.compile("https?://([A-Za-z\\d.-]+|\\[[\\p{XDigit}:]+\\])(:\\d{1,5})?(?=$|[/?#])");

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(TIMEOUT).build();
  private final String key;
  private final String base;

  /**
   * Any page's address will do, and a key in it is never printed. A whole link will do for the key.
   */
  public SubmissionClient(String url, String keyOrLink) {
    key = keyOrLink.strip().replaceFirst("^https?://.*[?&]token=", "");
    Matcher origin = ORIGIN.matcher(url);
    if (!key.matches("[!-~]+")) {
      throw new UnusableInputException(
          "GRUNDY_TOKEN holds no key; set it to what follows token= in your link");
    } else if (!origin.lookingAt()) {
      throw new UnusableInputException(
          "--to takes the server's address, such as https://judge.example.org");
    }
    base = origin.group();
  }

  /** Returns the submission's number. */
  public long submit(String assignment, String problem, List<SourceFile> files)
      throws InterruptedException {
    List<Map<String, String>> sent =
        files.stream().map(file -> Map.of("name", file.name(), "source", file.text())).toList();
    Map<String, Object> fields =
        new HashMap<>(sent.size() == 1 ? sent.get(0) : Map.of("files", sent));
    fields.put("problem", problem);
    fields.put("assignment", assignment);
    String body = Json.write(fields);
    try {
      return ask(request("/api/submissions").POST(BodyPublishers.ofString(body)))
          .path("id")
          .asLong();
    } catch (IOException e) {
      throw new UnusableInputException(
          "the submission was not acknowledged: %s; check --to %s, and submit again"
              .formatted(Reasons.of(e), base),
          e);
    }
  }

  public String page(long id) {
    return base + "/submissions/" + id;
  }

  /** The submission is on the server's disk, so this waits through a restart. */
  public JsonNode await(long id, Consumer<String> progress) throws InterruptedException {
    for (long pause = 50; ; pause = Math.min(MAX_POLL_MILLIS, pause * 5 / 4)) {
      Thread.sleep(pause);
      try {
        JsonNode seen = ask(request("/api/submissions/" + id));
        String status = seen.path("status").asText();
        if (status.equals("done")) {
          return seen;
        }
        progress.accept(
            "Submission " + id + " is " + status + ". " + seen.path("waitingFor").asText());
      } catch (IOException e) {
        progress.accept(
            "Submission " + id + " is stored. Waiting for the server: " + Reasons.of(e));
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
    return HttpRequest.newBuilder(URI.create(base + path))
        .timeout(TIMEOUT)
        .header("Authorization", "Bearer " + key);
  }
}
