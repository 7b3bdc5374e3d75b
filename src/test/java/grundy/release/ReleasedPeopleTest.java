package grundy.release;

import static grundy.release.Fixtures.SECOND;
import static grundy.testing.Client.json;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.cli.Invocation;
import grundy.testing.Client;
import grundy.testing.Slow;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The second release stored neither a class nor an assignment's path. */
@Slow
class ReleasedPeopleTest {
  @TempDir Path folder;

  @Test
  void itsPeopleAreTheFirstClassAndItsAssignmentsCanBeRenamed() throws Exception {
    SECOND.copyTo(folder);
    String ada = SECOND.pinned("keys").get("ada").asText();
    Path renamed = Files.move(folder.resolve("week2.yaml"), folder.resolve("lab2.yaml"));
    Invocation refused = Invocation.run(folder, "serve", "--port", "0", "--class", "lab2.yaml");
    assertThat(refused.err()).contains("'id: week2'");
    assertThat(refused.status()).isEqualTo(2);

    Files.writeString(renamed, "\nid: week2\nclass: morning\n", APPEND);
    try (Server server = new Server(folder, "--class", "lab2.yaml")) {
      assertThat(json(server.client().withKey(ada).get("/api/scoreboard")).findValues("total"))
          .isEqualTo(SECOND.pinned("week2-scoreboard").get("output").findValues("total"));
    }

    Files.writeString(
        folder.resolve("other.yaml"), "id: week2\nclass: evening\nproblems: [nim-game]");
    try (Server server = new Server(folder, "--class", "other.yaml")) {
      Client teacher = server.client();
      assertThat(teacher.withKey(ada).get("/api/problems").statusCode()).isEqualTo(401);
      assertThat(json(teacher.get("/api/people"))).isEmpty();
      assertThat(teacher.get("/class/people/1").statusCode()).isEqualTo(404);
      assertThat(teacher.get("/api/submissions/12").statusCode()).isEqualTo(404);
    }
  }
}
