package grundy.engine.run;

import grundy.engine.process.Supervised;
import grundy.engine.run.RunFacts.Breach;
import grundy.io.Bytes;
import grundy.problem.CaseSetup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A program and a validator that run at once, each reading what the other writes.
 *
 * <p>When one ends, the other gets the end of its input only once it has dealt with all that it was
 * sent and waits for more. So which of them ended first follows from what they said, and not from
 * how they were scheduled.
 */
public final class Interaction implements AutoCloseable {
  private static final long LOOK_MILLIS = 40;
  private static final long DEADLOCK_MILLIS = 800;

  /** Where it cannot be seen what a process waits for, this much idleness stands for reading. */
  private static final long IDLE_MILLIS = 200;

  /** The validator ended first if it did so without the end of its input. */
  public record Facts(RunFacts program, RunFacts validator, boolean validatorEndedFirst) {}

  private final RunFolder folder;
  private final @Nullable Conversation record;
  private final RunFolder.Pipes ofProgram;
  private final RunFolder.Pipes ofValidator;
  private final Channel toProgram;
  private final Channel toValidator;

  Interaction(Workspace workspace, @Nullable Conversation record) throws IOException {
    this.record = record;
    this.folder = workspace.newRunFolder();
    List<Path> pipes = folder.newPipes(record == null ? 2 : 4);
    ofProgram = new RunFolder.Pipes(pipes.get(0), pipes.get(1));
    ofValidator = new RunFolder.Pipes(pipes.get(pipes.size() - 1), pipes.get(pipes.size() - 2));
    toProgram =
        new Channel(ofValidator.output(), ofProgram.input(), Conversation.VALIDATOR, record);
    toValidator =
        new Channel(ofProgram.output(), ofValidator.input(), Conversation.PROGRAM, record);
  }

  RunFolder.Pipes ofProgram() {
    return ofProgram;
  }

  Facts run(ActiveRun started, ValidatorCall call) throws IOException, InterruptedException {
    Side program = new Side(started, toProgram, null);
    try {
      Side validator =
          new Side(
              call.files()
                  .start(new CaseSetup(call.arguments(), Map.of()), Bytes.of(""), ofValidator),
              toValidator,
              record);
      try {
        watch(program, validator, call.acceptStatus());
        return new Facts(
            program.end(), ToolRun.unlessTroubled(validator.end()), !validator.inputEnded);
      } finally {
        validator.run.kill();
      }
    } finally {
      started.kill();
    }
  }

  @SuppressWarnings("ShortCircuitBoolean") // Both sides must take each step.
  private void watch(Side program, Side validator, int acceptStatus)
      throws IOException, InterruptedException {
    program.run.monitor().excuseWhile(() -> program.waitsFor(validator));
    validator.run.monitor().excuseWhile(() -> validator.waitsFor(program));
    while (program.step(validator) | validator.step(program)) {
      RunFacts ruled = validator.facts;
      if (record != null && record.isFull()) {
        return;
      } else if (ruled != null
          && (ruled.exitStatus() != acceptStatus || !ruled.breaches().isEmpty())
          && !validator.inputEnded) {
        return;
      } else if (program.isStuck() && validator.isStuck()) {
        program.run.monitor().note(Breach.DEADLOCK, true);
      }
    }
  }

  @Override
  public void close() throws IOException {
    try (folder;
        toProgram) {
      toValidator.close();
    }
  }

  /** One of the two processes, and how long it has made no progress. */
  private static final class Side {
    final ActiveRun run;
    final Channel input;
    private final @Nullable Conversation heard;
    @Nullable RunFacts facts;
    boolean inputEnded;
    private long lookedAt = System.nanoTime();
    private long cpuMillis;
    private long idleMillis;
    private long readingMillis;

    /** {@code heard} is to keep only those lines of the program that this side has read. */
    Side(ActiveRun run, Channel input, @Nullable Conversation heard) {
      this.run = run;
      this.heard = heard;
      this.input = input;
    }

    /** Says whether it still runs. */
    boolean step(Side other) throws IOException, InterruptedException {
      if (facts == null && !run.poll()) {
        end();
      } else if (facts == null) {
        look(other);
        if (other.facts != null
            && !inputEnded
            && input.isDelivered()
            && (run.monitor().process().waitsOnPipe() || idleMillis >= IDLE_MILLIS)) {
          inputEnded = true;
          input.endInput();
        }
      }
      return facts == null;
    }

    RunFacts end() throws IOException, InterruptedException {
      if (facts == null) {
        facts = run.finish();
        if (heard != null) {
          input.forgetUnread(heard);
        }
        input.readerEnded();
      }
      return facts;
    }

    private void look(Side other) {
      long millis = (System.nanoTime() - lookedAt) / 1_000_000;
      if (millis >= LOOK_MILLIS) {
        Supervised process = run.monitor().process();
        boolean idle = run.monitor().cpuMillis() == cpuMillis && process.isIdle();
        // A longer gap means that the judge itself was held up.
        idleMillis = idle ? idleMillis + Math.min(millis, 2 * LOOK_MILLIS) : 0;
        readingMillis =
            idle && other.facts == null && process.waitsOnPipe()
                ? readingMillis + Math.min(millis, 2 * LOOK_MILLIS)
                : 0;
        cpuMillis = run.monitor().cpuMillis();
        lookedAt = System.nanoTime();
      }
    }

    boolean isStuck() {
      return facts == null && readingMillis >= DEADLOCK_MILLIS;
    }

    /** Its idleness is its own only if it is not reading, and neither side has done anything. */
    boolean waitsFor(Side other) {
      return other.facts == null && (readingMillis > 0 || idleMillis == 0 || other.idleMillis == 0);
    }
  }
}
