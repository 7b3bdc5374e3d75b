package grundy.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.run.child.Protocol;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Drains a process's standard error so that it never blocks, and keeps the start. */
final class ErrorTap {
  private static final long LAST_WORDS_MILLIS = 1_000;

  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private final Thread drain;

  ErrorTap(InputStream source) {
    drain = new Thread(() -> drain(source), "grundy-stderr");
    drain.setDaemon(true);
    drain.start();
  }

  /** What was kept; call it after the process was killed. */
  String text() throws InterruptedException {
    drain.join(LAST_WORDS_MILLIS);
    return kept.toString(UTF_8);
  }

  private void drain(InputStream source) {
    byte[] buffer = new byte[1 << 14];
    try (source) {
      for (int read; (read = source.read(buffer)) >= 0; ) {
        kept.write(buffer, 0, Math.min(read, Protocol.KEPT_ERROR_BYTES - kept.size()));
      }
    } catch (IOException closed) {
      // What was read before the process went is all there is.
    }
  }
}
