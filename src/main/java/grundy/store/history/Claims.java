package grundy.store.history;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import grundy.io.Reasons;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which server grades which submission. To claim number n is to lock byte n of an empty file. The
 * system drops the lock when its process dies, so no claim is ever stale and none needs a timeout.
 */
final class Claims implements AutoCloseable {
  private final String name;
  private final @Nullable FileChannel file;
  private final Map<Long, FileLock> held = new HashMap<>();

  private Claims(String name, @Nullable FileChannel file) {
    this.name = name;
    this.file = file;
  }

  static Claims in(Path file) {
    try {
      return new Claims(file.toString(), FileChannel.open(file, CREATE, WRITE));
    } catch (IOException e) {
      throw Database.unusable(file.toString(), Reasons.of(e), e);
    }
  }

  /** For a history that no other process can see: every claim is granted. */
  static Claims ofThisProcess() {
    return new Claims("", null);
  }

  synchronized boolean take(long id) {
    if (file == null) {
      return true;
    }
    try {
      FileLock lock = file.tryLock(id, 1, false);
      if (lock != null) {
        held.put(id, lock);
      }
      return lock != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    } catch (IOException e) {
      throw Database.unusable(name, Reasons.of(e), e);
    }
  }

  synchronized void release(long id) {
    FileLock lock = held.remove(id);
    try {
      if (lock != null && lock.isValid()) {
        lock.release();
      }
    } catch (IOException e) {
      throw Database.unusable(name, Reasons.of(e), e);
    }
  }

  @Override
  public synchronized void close() {
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException e) {
      // The locks end with the process.
    }
  }
}
