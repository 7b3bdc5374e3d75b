package grundy.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.games.Catalog;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.io.Json;
import grundy.problem.Problem;
import grundy.testing.Lab;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class JobTest {
  @Test
  void aJobThatCameThroughJsonIsGradedAsItself() throws Exception {
    Problem nim = Catalog.find("nim-game");
    Path file = Path.of("reference-solutions/nim-game/NimGame.java");
    Job sent =
        Job.of(nim, Lab.read(file), GradeOptions.defaults(nim), "grundy grade")
            .on(
                Job.Input.answered(
                    nim,
                    Job.Input.tidy(nim, Bytes.of("1 2 3 3"), Encoding.DETECT),
                    Optional.empty()));

    Job received = Json.read(Json.write(sent), Job.class);

    assertThat(received)
        .usingRecursiveComparison()
        .withEqualsForFields(Object::equals, "submission.resources")
        .isEqualTo(sent);
    assertThat(Json.write(sent)).doesNotContain(file.toAbsolutePath().getParent().toString());
    try (Machine machine = Lab.machine(SandboxMode.AUTO)) {
      GradeResult result = Lab.engine(machine, nim).grade(received, event -> {});
      assertThat(result.cases().get(0).transcript().actual()).containsExactly("Second");
    }
  }
}
