package grundy.web;

import static grundy.web.ApiTest.assertError;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.cli.Invocation;
import grundy.testing.Client;
import grundy.testing.Processes;
import grundy.web.http.Token;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GuardTest {
  /** With the characters that mean something in an address or a cookie. */
  private static final String SECRET = "a+b/c=d;e&f%g\"h";

  private LocalServer server;
  private Client client;
  private int port;

  @BeforeAll
  void start(@TempDir Path home) {
    server = new LocalServer(home, Token.of(SECRET));
    client = server.client();
    port = client.address().getPort();
  }

  @AfterAll
  void stop() {
    server.close();
  }

  @Test
  void everyRouteNeedsTheToken() throws Exception {
    for (String path :
        List.of(
            "/",
            "/?token=wrong",
            "/api/problems",
            "/api/submissions/1",
            "/problems/nim-game/reference",
            "/submissions",
            "/assets/workspace.js",
            "/nothing")) {
      assertError(client.send(client.withoutToken(path)), 401);
    }
    for (String path : List.of("/api/submissions", "/run", "/stress", "/decode")) {
      assertError(client.send(submitting(client.withoutToken(path))), 401);
    }
    for (String offer : List.of("Bearer", "Bearer a", "Bearer " + SECRET + "x", SECRET)) {
      assertError(client.send(client.withoutToken("/").header("Authorization", offer)), 401);
    }
    assertThat(server.history().count(null)).isZero();
    assertThat(client.token()).isEqualTo(SECRET);
    assertThat(client.get("/").statusCode()).isEqualTo(200);
  }

  @Test
  void theAddressTradesItsTokenForACookie() throws Exception {
    HttpResponse<String> welcome = client.send(HttpRequest.newBuilder(client.address()));
    assertThat(welcome.statusCode()).isEqualTo(303);
    assertThat(welcome.headers().firstValue("Location")).contains("/");
    String given = welcome.headers().firstValue("Set-Cookie").orElseThrow();
    assertThat(given).contains("; HttpOnly", "; SameSite=Strict");

    String cookie = given.substring(0, given.indexOf(';'));
    assertThat(client.send(client.withoutToken("/").header("Cookie", cookie)).statusCode())
        .isEqualTo(200);
    assertError(client.send(client.withoutToken("/").header("Cookie", cookie + "x")), 401);
  }

  @Test
  void anotherOriginIsRefusedEvenWithTheToken() throws Exception {
    for (String origin : List.of("http://site.example", "null", "http://127.0.0.1:" + (port - 1))) {
      HttpResponse<String> answer =
          client.send(submitting(client.request("/api/submissions").header("Origin", origin)));
      assertError(answer, 403);
      assertThat(answer.headers().firstValue("Access-Control-Allow-Origin")).isEmpty();
    }
    for (String site : List.of("cross-site", "same-site")) {
      assertError(client.send(client.request("/").header("Sec-Fetch-Site", site)), 403);
    }
    assertThat(server.history().count(null)).isZero();
    HttpRequest.Builder own = client.request("/").header("Origin", "http://127.0.0.1:" + port);
    assertThat(client.send(own).statusCode()).isEqualTo(200);
  }

  @Test
  void anotherHostIsRefusedEvenWithTheToken() throws Exception {
    assertThat(answerUnderHost("localhost:" + port)).startsWith("HTTP/1.1 200");
    for (String host : List.of("site.example:" + port, "localhost.example:" + port, "127.0.0.1")) {
      assertThat(answerUnderHost(host)).startsWith("HTTP/1.1 403").doesNotContain(Nim.ID);
    }
  }

  @Test
  void everyAnswerCarriesAStrictPolicy() throws Exception {
    for (HttpRequest.Builder request :
        List.of(client.request("/"), client.request("/nothing"), client.withoutToken("/"))) {
      HttpResponse<String> answer = client.send(request.header("Accept", "text/html"));
      assertThat(answer.body()).startsWith("<!doctype html>");
      assertThat(answer.headers().firstValue("Content-Security-Policy").orElseThrow())
          .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
          .doesNotContain("unsafe", "*");
      assertThat(answer.headers().firstValue("X-Content-Type-Options")).contains("nosniff");
    }
  }

  @Test
  void itListensOnLoopbackOnly() throws Exception {
    Processes.needLinux();
    String hexPort = String.format(Locale.ROOT, ":%04X", port);
    List<String> listening = new ArrayList<>();
    for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
      for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] columns = line.strip().split(" +", -1);
        if (columns[1].endsWith(hexPort) && columns[3].equals("0A")) {
          listening.add(columns[1]);
        }
      }
    }
    assertThat(listening).singleElement().asString().endsWith("0100007F" + hexPort);
  }

  @Test
  void aPortInUseIsAWrongCall(@TempDir Path folder) {
    Invocation second = Invocation.run(folder, "serve", "--port", Integer.toString(port));
    assertThat(second.status()).isEqualTo(2);
    assertThat(second.out()).isEmpty();
    assertThat(second.err()).contains("port " + port + " is in use", "--port 0");
  }

  @Test
  void aFlagThatWouldDoNothingIsRefused(@TempDir Path folder) {
    Invocation serve = Invocation.run(folder, "serve", "--port", "0", "--rules", "kattis");
    assertThat(serve.status()).isEqualTo(2);
    assertThat(serve.err()).contains("--rules is for a scored package");
  }

  @Test
  void aTokenIsRandomUnlessAUsableOneIsChosen(@TempDir Path folder) {
    assertThat(Token.of("").encoded()).hasSize(32).isNotEqualTo(Token.of("").encoded());
    Invocation serve =
        Invocation.run(folder, Map.of("GRUNDY_TOKEN", "two words"), "", "serve", "--port", "0");
    assertThat(serve.status()).isEqualTo(2);
    assertThat(serve.err()).contains("GRUNDY_TOKEN").doesNotContain("two words");
  }

  @Test
  void aClassNeedsALongToken(@TempDir Path folder) {
    Map<String, String> fifteen = Map.of("GRUNDY_TOKEN", "x".repeat(15));
    Invocation serve = Invocation.run(folder, fifteen, "", "serve", "--class", "week2.yaml");
    assertThat(serve.status()).isEqualTo(2);
    assertThat(serve.err()).contains("GRUNDY_TOKEN is too short");
    assertThat(Token.ofTeacher("x".repeat(16)).is("x".repeat(16))).isTrue();
  }

  private static HttpRequest.Builder submitting(HttpRequest.Builder request) {
    return request.POST(
        BodyPublishers.ofString("{\"problem\": \"nim-game\", \"source\": \"class A {}\"}"));
  }

  /** The JDK's client lets nobody choose this header. */
  private String answerUnderHost(String host) throws Exception {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      String request =
          "GET /api/problems HTTP/1.1\r\nConnection: close\r\nHost: "
              + host
              + "\r\nAuthorization: Bearer "
              + SECRET
              + "\r\n\r\n";
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
