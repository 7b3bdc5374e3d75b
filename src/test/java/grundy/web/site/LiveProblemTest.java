package grundy.web.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import grundy.engine.Engine;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.io.JudgeFaultException;
import grundy.testing.Lab;
import grundy.testing.Processes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveProblemTest {
  @TempDir Path folder;

  @Test
  void aFaultOfTheJudgePassesWithoutAnotherEdit() throws Exception {
    CatalogProblem nim = Catalog.named("nim-game");
    Served served =
        new Served(
            "nim",
            "nim",
            nim.judged(),
            nim,
            Optional.empty(),
            new Served.Flags(nim.judged().limits(), false, List.of()));
    AtomicBoolean diskIsFull = new AtomicBoolean();
    ProblemSet.Loader loader =
        () -> {
          if (diskIsFull.get()) {
            throw new JudgeFaultException("the disk is full");
          }
          return served;
        };
    try (Machine machine = Lab.machine(SandboxMode.AUTO)) {
      LiveProblem live =
          new LiveProblem(
              List.of(folder), loader, new Engine(machine, Lab.COMPILER, Catalog::problems));
      diskIsFull.set(true);
      Files.writeString(folder.resolve("1.in"), "1");
      live.look(Duration.ZERO);
      assertThat(live.obstacle().orElseThrow()).contains("the disk is full");

      diskIsFull.set(false);
      Processes.await(
          "it is read again",
          () -> {
            assertDoesNotThrow(() -> live.look(Duration.ZERO));
            return live.obstacle().isEmpty();
          });
    }
  }
}
