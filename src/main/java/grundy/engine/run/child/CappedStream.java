package grundy.engine.run.child;

import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.atomic.AtomicLong;

/** Passes on a number of bytes and drops the rest. Closing it leaves the destination open. */
public final class CappedStream extends OutputStream {
  private final OutputStream destination;
  private final long room;
  private final AtomicLong offered = new AtomicLong();

  public CappedStream(OutputStream destination, long room) {
    this.destination = destination;
    this.room = room;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    long kept = Math.min(room - offered.getAndAdd(length), length);
    if (kept > 0) {
      destination.write(bytes, offset, (int) kept);
    }
  }

  /** With what was dropped. */
  public long offered() {
    return offered.get();
  }
}
