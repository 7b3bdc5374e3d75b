package grundy.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Threads;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One direction of an interaction: a named pipe, or two with a thread between them that records.
 * The judge holds each pipe open at both ends, so it alone decides when the reader sees the end of
 * its input, and the writer never gets SIGPIPE.
 */
final class Channel implements AutoCloseable {
  private final RandomAccessFile writerHold;
  private final RandomAccessFile readerHold;
  private final InputStream unread;
  private final @Nullable Thread relay;
  private volatile boolean recording = true;
  private boolean draining;

  /** The two paths are the same if there is no record. */
  Channel(Path written, Path read, String mark, @Nullable Conversation record) throws IOException {
    // Opening for both reading and writing does not wait for another process.
    readerHold = new RandomAccessFile(read.toFile(), "rw");
    unread = new FileInputStream(read.toFile());
    writerHold = record == null ? readerHold : new RandomAccessFile(written.toFile(), "rw");
    if (record == null) {
      relay = null;
    } else {
      InputStream from = new FileInputStream(written.toFile());
      OutputStream to = new FileOutputStream(read.toFile(), /* append= */ true);
      relay = inBackground(from, to, mark, record);
    }
  }

  /** Whether all that an ended writer wrote is in the reader's pipe. */
  boolean isDelivered() throws IOException {
    if (relay == null) {
      return true;
    }
    writerHold.close();
    return !relay.isAlive();
  }

  /** The reader gets the end of its input after what it has not read yet. */
  void endInput() throws IOException {
    readerHold.close();
  }

  /** Takes out of the record what an ended reader never read. */
  void forgetUnread(Conversation record) throws IOException {
    recording = false;
    byte[] bytes = new byte[unread.available()];
    String left = new String(bytes, 0, unread.read(bytes), UTF_8);
    record.dropLastOfProgram(left.lines().filter(line -> !line.isBlank()).count());
  }

  /** Drops what is still written, so that the writer does not block. */
  void readerEnded() {
    recording = false;
    if (!draining) {
      draining = true;
      inBackground(unread, OutputStream.nullOutputStream(), "", null);
    }
  }

  private Thread inBackground(
      InputStream from, OutputStream to, String mark, @Nullable Conversation record) {
    return Threads.start(
        "channel",
        () -> {
          byte[] buffer = new byte[1 << 16];
          try (from;
              to) {
            for (int read; (read = from.read(buffer)) >= 0; ) {
              if (record != null && recording) {
                record.add(mark, buffer, read);
              }
              to.write(buffer, 0, read);
            }
          } catch (IOException closed) {
            // The interaction is over.
          }
        });
  }

  /** Its threads end once the two processes have. */
  @Override
  public void close() throws IOException {
    readerEnded();
    writerHold.close();
    readerHold.close();
  }
}
