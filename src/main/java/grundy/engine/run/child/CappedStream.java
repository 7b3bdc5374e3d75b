package grundy.engine.run.child;

import java.io.IOException;
import java.io.OutputStream;

/** Passes on a number of bytes and drops the rest. Closing it leaves the destination open. */
public final class CappedStream extends OutputStream {
  private final OutputStream destination;
  private long room;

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
    int kept = (int) Math.min(room, length);
    if (kept > 0) {
      room -= kept;
      destination.write(bytes, offset, kept);
    }
  }
}
