package grundy.io.archive;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import org.apache.commons.io.channels.FilterSeekableByteChannel;

/**
 * Counts the records of an archive's directory as they are read. The library loads the whole
 * directory before it can be asked for a count, and the count that an archive declares may be a
 * lie, so this is where millions of entries are stopped from filling the heap.
 */
final class CountingChannel extends FilterSeekableByteChannel<SeekableByteChannel> {
  static final class TooManyEntriesException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private static final int RECORD_SIGNATURE = 0x02014b50;

  private long recordsLeft;

  CountingChannel(SeekableByteChannel archive, int maxEntries) {
    super(archive);
    // The library may look at a signature twice; the exact limit is checked once it has finished.
    this.recordsLeft = maxEntries + 8L;
  }

  void stopCounting() {
    recordsLeft = Long.MAX_VALUE;
  }

  @Override
  public int read(ByteBuffer into) throws IOException {
    int start = into.position();
    int count = super.read(into);
    if (count == Integer.BYTES
        && into.duplicate().order(ByteOrder.LITTLE_ENDIAN).getInt(start) == RECORD_SIGNATURE
        && --recordsLeft < 0) {
      throw new TooManyEntriesException();
    }
    return count;
  }
}
