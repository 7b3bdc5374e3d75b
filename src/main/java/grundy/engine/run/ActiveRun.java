package grundy.engine.run;

import java.io.IOException;

/** A run that has started. The thread that started it watches it and ends it. */
interface ActiveRun {
  RunMonitor monitor();

  /**
   * Takes a sample, after waiting a few milliseconds at most. False once it has ended or passed a
   * limit.
   */
  boolean poll() throws IOException, InterruptedException;

  /** Kills what is left of it. */
  RunFacts finish() throws IOException, InterruptedException;

  void kill();

  /** Removes its files, and with them its output. */
  void close();

  default RunFacts await() throws IOException, InterruptedException {
    try {
      while (poll()) {
        // Polling is all there is to do.
      }
      return finish();
    } finally {
      kill();
    }
  }
}
