package grundy.classroom;

import grundy.io.Bytes;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Holds copies of bytes: in memory up to a bound, and past that in one nameless file. */
final class CaseSpool implements AutoCloseable {
  private final Path path;

  /** Not a channel, which the interrupt of one reader would close for all. */
  private final RandomAccessFile file;

  private int memoryLeft;

  CaseSpool(Path path, int memoryBytes) throws IOException {
    this.path = path;
    this.file = new RandomAccessFile(path.toFile(), "rw");
    this.memoryLeft = memoryBytes;
    file.setLength(0);
    // Where an open file can be deleted, not even kill -9 leaves the answers lying about.
    path.toFile().delete();
  }

  synchronized Bytes keep(Bytes bytes) throws IOException {
    try (InputStream in = bytes.open()) {
      byte[] start = in.readNBytes(memoryLeft / 4 + 1);
      if (start.length <= memoryLeft / 4) {
        memoryLeft -= start.length;
        return Bytes.of(start);
      }
      long from = file.length();
      file.seek(from);
      for (byte[] part = start; part.length > 0; part = in.readNBytes(1 << 16)) {
        file.write(part);
      }
      long to = file.length();
      return () -> new BufferedInputStream(new Stretch(from, to));
    }
  }

  private synchronized int readAt(long position, byte[] into, int offset, int length)
      throws IOException {
    file.seek(position);
    return file.read(into, offset, length);
  }

  private final class Stretch extends InputStream {
    private final long end;
    private long position;

    Stretch(long start, long end) {
      this.position = start;
      this.end = end;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      Objects.checkFromIndexSize(offset, length, into.length);
      if (position == end) {
        return -1;
      }
      int count = readAt(position, into, offset, (int) Math.min(length, end - position));
      position += Math.max(0, count);
      return count;
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
    Files.deleteIfExists(path);
  }
}
