package grundy.engine.judge;

import grundy.engine.run.RunFacts;
import grundy.engine.run.ValidatorCall;
import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Checker;
import grundy.problem.Ruling;
import java.io.IOException;
import java.util.Optional;

/** A checker that takes part in a case's runs: it talks to the program, or asks for more passes. */
public interface Validator extends Checker {
  /** If not, it checks each pass's output after the run. */
  boolean isInteractive();

  /** Whether its own failure may follow from the program's, which then gives the verdict. */
  default boolean failsWithProgram() {
    return false;
  }

  /** The caller closes it. */
  Session open(CaseData data) throws IOException, InterruptedException;

  /**
   * The validator's calls on one case, which share a folder for feedback. Its faults are thrown.
   */
  interface Session extends AutoCloseable {
    /** The call for a pass on this input. */
    ValidatorCall prepare(Bytes input) throws IOException;

    Ruling rule(RunFacts facts) throws IOException;

    /** The input of the next pass, if the last ruling asked for one. */
    Optional<Bytes> nextPass();

    @Override
    void close();
  }
}
