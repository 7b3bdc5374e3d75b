package grundy.engine.process;

import grundy.io.Shutdown;
import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalInt;

/**
 * A JVM or a tool under the shell that prints its status and then waits for its own input to close.
 */
public final class ShellProcess implements Supervised {
  private static final int KILL_ROUNDS = 200;
  private static final int ROUND_MILLIS = 25;

  private final Subprocess subprocess;
  private final Process root;
  private final ProcessTree tree;
  private OptionalInt status = OptionalInt.empty();

  /** The shell is {@code shellDepth} generations below the process that was started. */
  public ShellProcess(Subprocess subprocess, int shellDepth) {
    this.subprocess = subprocess;
    this.root = subprocess.process();
    this.tree = new ProcessTree(root.pid(), shellDepth);
  }

  @Override
  public void discover() {
    tree.discover();
  }

  @Override
  public Usage sample() {
    return tree.sample();
  }

  @Override
  public boolean isIdle() {
    return tree.isIdle();
  }

  @Override
  public boolean waitsOnPipe() {
    return tree.waitsOnPipe();
  }

  @Override
  public OptionalInt exitStatus() throws IOException {
    if (status.isEmpty()) {
      if (!root.isAlive()) {
        Shutdown.waitIfSignalled(root.exitValue());
        throw new IOException(
            "the process around the program ended with status " + root.exitValue());
      }
      InputStream fromShell = root.getInputStream();
      int waiting = Math.min(fromShell.available(), 16);
      if (waiting > 0) {
        status = OptionalInt.of(parseStatus(fromShell.readNBytes(waiting)));
        Shutdown.waitIfSignalled(status.getAsInt());
      }
    }
    return status;
  }

  /** Anything but a number was written by the program, through /proc, and counts as its failure. */
  private static int parseStatus(byte[] line) {
    int value = 0;
    for (int i = 0; i < line.length - 1; i++) {
      if (line[i] < '0' || line[i] > '9' || i > 2) {
        return 255;
      }
      value = value * 10 + line[i] - '0';
    }
    return line.length > 1 && line[line.length - 1] == '\n' ? value : 255;
  }

  @Override
  public long errorBytes() {
    return subprocess.errorBytes();
  }

  @Override
  public String standardError() throws InterruptedException {
    return subprocess.standardError();
  }

  /** The shell ends last and by itself, so that it reaps the JVM and no zombie is left to init. */
  @Override
  public void kill() {
    tree.killProgram();
    try {
      root.getOutputStream().close();
    } catch (IOException shellIsGone) {
      tree.killAll();
    }
    for (int round = 0; !subprocess.awaitExit(ROUND_MILLIS) && round < KILL_ROUNDS; round++) {
      tree.discover();
      if (round < KILL_ROUNDS / 5) {
        tree.killProgram();
      } else {
        tree.killAll();
      }
    }
    tree.killAll();
  }
}
