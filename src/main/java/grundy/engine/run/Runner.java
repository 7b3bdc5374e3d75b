package grundy.engine.run;

import grundy.io.Bytes;
import grundy.problem.CaseSetup;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Runs one program on one input after another. It belongs to one thread at a time. */
public interface Runner extends AutoCloseable {
  /**
   * The quickest run. A shared pass stands; for a shared failure, ask {@link
   * SharingPolicy#mustRepeat}.
   */
  default RunFacts run(Bytes input, CaseSetup setup) throws InterruptedException {
    return runFresh(input, setup);
  }

  default RunFacts run(Bytes input) throws InterruptedException {
    return run(input, CaseSetup.NONE);
  }

  default RunFacts runFresh(Bytes input) throws InterruptedException {
    return runFresh(input, CaseSetup.NONE);
  }

  /** A run in a process of its own, whose input and output are files. */
  RunFacts runFresh(Bytes input, CaseSetup setup) throws InterruptedException;

  /** A run in a process of its own, whose input and output are pipes to a validator. */
  Interaction.Facts talk(CaseSetup setup, ValidatorCall validator, @Nullable Conversation record)
      throws IOException, InterruptedException;

  /** Makes every later run fresh. Call it when a fresh JVM has disagreed with a shared one. */
  default void stopSharing() {}

  @Override
  void close();
}
