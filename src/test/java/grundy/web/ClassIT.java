package grundy.web;

import static grundy.testing.Client.json;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import grundy.cli.Invocation;
import grundy.testing.Certificate;
import grundy.testing.Chromium;
import grundy.testing.Client;
import grundy.testing.Launch;
import grundy.testing.Needs;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A teacher and two students, against the packaged server. */
@Slow
class ClassIT {
  private static final String TEACHER = "the-teacher-s-own-token";

  private static final String DOUBLES =
      "public class Main { public static void main(String[] args) {"
          + " System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }";

  @TempDir Path folder;

  @BeforeEach
  void setTheAssignment() throws IOException {
    Needs.program("bwrap");
    Files.createDirectory(folder.resolve("double"));
    for (Map.Entry<String, String> file :
        Map.of("sample-1.in", "1", "sample-1.ans", "2", "big.in", "4040", "big.ans", "7777")
            .entrySet()) {
      Files.writeString(folder.resolve("double").resolve(file.getKey()), file.getValue() + "\n");
    }
    Files.writeString(
        folder.resolve("week2.yaml"),
        "title: Week 2\nseed: 4711\ncloses: "
            + Instant.now().plusSeconds(5_400)
            + "\nproblems: [nim-game, {problem: ./double, points: 30}]\n");
  }

  @Test
  void aLabBehindAnHttpsProxy() throws Exception {
    int port = Processes.freePort();
    int outer = Processes.freePort();
    Process nginx = proxy(outer, port);
    try (Chromium chromium = Chromium.start();
        ServerProcess server =
            ServerProcess.start(
                folder, port, "", "--class", "week2.yaml", "--url", "https://localhost:" + outer)) {
      assertThat(
              new Client(
                      URI.create("http://127.0.0.1:" + port + "/?token=" + server.client().token()))
                  .get("/")
                  .statusCode())
          .as("another Host")
          .isEqualTo(403);
      Page teacher = chromium.newPage(Chromium.DESKTOP, ColorScheme.LIGHT);
      teacher.setDefaultTimeout(120_000);
      teacher.navigate(server.client().address().toString());
      assertThat(teacher.context().cookies())
          .singleElement()
          .matches(cookie -> cookie.secure && cookie.httpOnly);
      teacher.click("nav >> text=Class");
      Path list =
          Files.write(
              folder.resolve("class.csv"), "Name;ID\r\nStudent Ä;1\r\n".getBytes(ISO_8859_1));
      teacher.waitForFileChooser(() -> teacher.click("text=From a CSV")).setFiles(list);
      teacher.waitForSelector("#said:has-text('Added 1.')");
      teacher.fill("[name=name]", "Student B");
      teacher.click("#add .primary");
      teacher.waitForSelector("#said:has-text('Added Student B.')");
      List<String> links = teacher.locator("#links td:last-child").allTextContents();

      Learner first =
          Learner.open(
              chromium.newPage(Chromium.DESKTOP, ColorScheme.LIGHT),
              URI.create(links.get(0)),
              Nim.ID);
      Learner second =
          Learner.open(
              chromium.newPage(Chromium.DESKTOP, ColorScheme.LIGHT),
              URI.create(links.get(1)),
              Nim.ID);
      assertThat(second.page().textContent("#clock")).matches("1 h \\d+ min left");
      second.write(Nim.WRONG);
      second.page().click("#submit");
      second.awaitOutcome("hidden case");
      Learner.picture(second.page(), "student");
      second.page().click("nav >> text=Problems");
      first.write(Nim.RIGHT);
      first.page().click("#submit");
      first.awaitOutcome("Accepted");
      second
          .page()
          .waitForSelector(".scores tbody tr:first-child:has-text('Student Ä'):has-text('100')");
      Learner.picture(second.page(), "scoreboard");

      teacher.waitForSelector(
          ".panels section:has-text('Failed by 1: Student B'):has-text('1 solved')");
      Learner.picture(teacher, "class");
      assertThat(teacher.waitForDownload(() -> teacher.click("text=↓ Download")).path())
          .isNotEmptyFile();
      teacher.onDialog(dialog -> dialog.accept());
      teacher.click(".scores >> text=Student B");
      teacher.click("text=Replace their link");
      teacher.waitForSelector("#said:has-text('no longer works')");
      Learner.picture(teacher, "person");
      assertThat(second.page().reload().status()).isEqualTo(401);
    } finally {
      nginx.destroy();
      nginx.waitFor();
    }
  }

  @Test
  void nothingIsLostToAKillAndAMendedCaseIsRegraded() throws Exception {
    Client student;
    long waiting;
    Map<String, String> draft =
        Map.of("account", "week2/1", "text", "// half done", "revision", "a:1", "base", "");
    try (ServerProcess server = ServerProcess.start(folder, 0, TEACHER, "--class", "week2.yaml")) {
      student = server.client().addPerson("Student A", "1");
      Files.writeString(folder.resolve("Main.java"), DOUBLES);
      Invocation submit =
          Launch.jar(folder)
              .with("GRUNDY_TOKEN", student.token())
              .run(
                  "submit",
                  "./double",
                  "Main.java",
                  "--to",
                  student.address().resolve("/").toString());
      assertThat(submit.status()).as(submit.err()).isEqualTo(1);
      assertThat(submit.out())
          .contains("Wrong answer", "hidden case")
          .doesNotContain("4040", "7777", "8080");
      assertThat(
              server
                  .process()
                  .descendants()
                  .map(Processes::commandLine)
                  .filter(line -> line.contains("CompilerMain") && line.contains("--unshare-all")))
          .as("confined compilers")
          .isNotEmpty();
      student.put("/problems/double/drafts/source", draft);
      waiting = student.submit(Nim.ID, Nim.RIGHT);
      server.process().destroyForcibly().waitFor();
    }
    try (ServerProcess server =
        ServerProcess.start(
            folder, student.address().getPort(), TEACHER, "--class", "week2.yaml")) {
      assertThat(student.awaitVerdict(waiting, 50).get("verdict").asText()).isEqualTo("AC");
      assertThat(json(student.get("/problems/double/drafts/source")).get("text").asText())
          .isEqualTo("// half done");
      assertThat(json(student.get("/api/scoreboard")).at("/0/total").asInt()).isEqualTo(100);

      Files.writeString(folder.resolve("double/big.ans"), "8080\n");
      assertThat(
              json(server.client().post("/api/problems/double/regrade", ""))
                  .get("submissions")
                  .asInt())
          .isEqualTo(1);
      assertThat(student.awaitVerdict(1, 50).get("verdict").asText()).isEqualTo("AC");
      assertThat(json(student.get("/api/scoreboard")).at("/0/total").asInt()).isEqualTo(130);
      assertThat(student.get("/submissions/1").body()).contains("Before it was graded again");
      assertThat(Launch.jar(folder).run("history").out()).startsWith("Nothing is graded yet");
    }
  }

  @Test
  void itRefusesToStartUnconfined() throws Exception {
    Invocation serve =
        Launch.jar(folder)
            .with("PATH", "/nowhere")
            .run("serve", "--class", "week2.yaml", "--port", "0");
    assertThat(serve.status()).isEqualTo(2);
    assertThat(serve.err()).contains("bubblewrap");
  }

  /** A real nginx, with the lines that the manual gives. */
  private Process proxy(int outer, int inner) throws Exception {
    Certificate certificate = Certificate.in(folder);
    String site =
        Files.readString(Path.of("docs/class.md"))
            .replaceFirst("(?s).*```nginx\n(.*?)```.*", "$1")
            .replace("listen 443", "listen 127.0.0.1:" + outer)
            .replace("8015", Integer.toString(inner))
            .replace("/etc/ssl/judge.pem", certificate.file().toString())
            .replace("/etc/ssl/judge.key", certificate.key().toString());
    String folders =
        Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
            .map(each -> each + "_temp_path " + each + ";")
            .collect(joining());
    Path settings =
        Files.writeString(
            folder.resolve("nginx.conf"),
            "daemon off; master_process off; pid nginx.pid; events {} http {"
                + folders
                + site
                + "}");
    return new ProcessBuilder(
            Needs.program("nginx").toString(),
            "-p",
            folder.toString(),
            "-e",
            "stderr",
            "-c",
            settings.toString())
        .inheritIO()
        .start();
  }
}
