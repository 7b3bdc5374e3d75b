package grundy.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;

/** A script's view of {@code grundy serve}. It needs no test library, so the benchmark uses it. */
public final class Client {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private final HttpClient http;
  private final URI address;

  /** Takes the address that the server printed. */
  public Client(URI address) {
    this(
        address,
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build());
  }

  private Client(URI address, HttpClient http) {
    this.address = address;
    this.http = http;
  }

  public URI address() {
    return address;
  }

  public String token() {
    return URLDecoder.decode(
        address.getRawQuery().substring("token=".length()), StandardCharsets.UTF_8);
  }

  public HttpRequest.Builder withoutToken(String path) {
    return HttpRequest.newBuilder(address.resolve(path)).timeout(PATIENCE);
  }

  public HttpRequest.Builder request(String path) {
    return withoutToken(path).header("Authorization", "Bearer " + token());
  }

  public HttpResponse<String> send(HttpRequest.Builder request)
      throws IOException, InterruptedException {
    return http.send(request.build(), BodyHandlers.ofString());
  }

  public HttpResponse<String> get(String path) throws IOException, InterruptedException {
    return send(request(path));
  }

  public HttpResponse<String> post(String path, String body)
      throws IOException, InterruptedException {
    return send(request(path).POST(BodyPublishers.ofString(body)));
  }

  public HttpResponse<String> post(String path, Map<String, ?> fields)
      throws IOException, InterruptedException {
    return post(path, MAPPER.writeValueAsString(fields));
  }

  /** The id with which the submission is acknowledged. */
  public long submit(String problem, String source) throws IOException, InterruptedException {
    HttpResponse<String> answer =
        post("/api/submissions", Map.of("problem", problem, "source", source));
    if (answer.statusCode() != 202) {
      throw new IllegalStateException("status " + answer.statusCode() + ": " + answer.body());
    }
    return json(answer).get("id").asLong();
  }

  public JsonNode submission(long id) throws IOException, InterruptedException {
    return json(get("/api/submissions/" + id));
  }

  public JsonNode awaitVerdict(long id, long pollMillis) throws IOException, InterruptedException {
    long start = System.nanoTime();
    JsonNode seen = submission(id);
    for (; !seen.get("status").asText().equals("done"); seen = submission(id)) {
      if (System.nanoTime() - start > PATIENCE.toNanos()) {
        throw new IllegalStateException("no verdict came: " + seen);
      }
      Thread.sleep(pollMillis);
    }
    return seen;
  }

  public static JsonNode json(HttpResponse<String> answer) throws IOException {
    return MAPPER.readTree(answer.body());
  }

  /** Adds a person to the teacher's class, and returns their view of the server. */
  public Client addPerson(String name, String id) throws IOException, InterruptedException {
    return withKey(json(post("/api/people", Map.of("name", name, "id", id))).get("key").asText());
  }

  public Client withKey(String key) {
    return new Client(address.resolve("/?token=" + key), http);
  }

  public HttpResponse<String> put(String path, Map<String, ?> fields)
      throws IOException, InterruptedException {
    return send(request(path).PUT(BodyPublishers.ofString(MAPPER.writeValueAsString(fields))));
  }
}
