package grundy.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * Keeps what was slow to make, in a folder of its own that threads and processes may share. An
 * entry that is damaged or cannot be written counts as missing, so a fault only costs time.
 *
 * <p>A file holds the key, a checksum and the value. Two keys with one file name displace each
 * other, and are never confused.
 */
public final class FileCache {
  /** The least that a file is counted as, so that the number of files is bounded too. */
  private static final long MIN_FILE_BYTES = 32 << 10;

  private final Path folder;
  private final long maxBytes;

  /** Negative until the first write, which lists the folder. */
  private long heldBytes = -1;

  public FileCache(Path folder, long maxBytes) {
    this.folder = folder;
    this.maxBytes = maxBytes;
  }

  /** The key must name all that the value depends on. */
  public Optional<byte[]> get(String key) {
    File file = fileOf(key);
    try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
      if (file.length() > maxBytes || !in.readUTF().equals(key)) {
        return Optional.empty();
      }
      int checksum = in.readInt();
      byte[] bytes = in.readAllBytes();
      file.setLastModified(System.currentTimeMillis());
      return checksum == checksumOf(bytes) ? Optional.of(bytes) : Optional.empty();
    } catch (IOException missingOrCutOff) {
      return Optional.empty();
    }
  }

  public void put(String key, byte[] bytes) {
    File file = fileOf(key);
    try {
      Files.createDirectories(folder);
      WholeFile.write(
          file.toPath(),
          out -> {
            DataOutputStream entry = new DataOutputStream(out);
            entry.writeUTF(key);
            entry.writeInt(checksumOf(bytes));
            entry.write(bytes);
          });
      count(file);
    } catch (IOException unwritable) {
      // The value is made again next time.
    }
  }

  private File fileOf(String key) {
    return folder.resolve(Integer.toHexString(checksumOf(key.getBytes(UTF_8)))).toFile();
  }

  private static int checksumOf(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return (int) crc.getValue();
  }

  private synchronized void count(File written) {
    boolean known = heldBytes >= 0;
    heldBytes += sizeOf(written);
    if (!known || heldBytes > maxBytes) {
      trim();
    }
  }

  /** Once over the bound, drops the entries unused for longest until a quarter is free. */
  private void trim() {
    record Entry(File file, long used, long size) {}
    File[] files = folder.toFile().listFiles();
    List<Entry> entries = new ArrayList<>();
    heldBytes = 0;
    for (File file : files == null ? new File[0] : files) {
      Entry entry = new Entry(file, file.lastModified(), sizeOf(file));
      entries.add(entry);
      heldBytes += entry.size();
    }
    if (heldBytes > maxBytes) {
      entries.sort(Comparator.comparingLong(Entry::used));
      for (Entry entry : entries) {
        if (heldBytes > maxBytes / 4 * 3 && entry.file().delete()) {
          heldBytes -= entry.size();
        }
      }
    }
  }

  private static long sizeOf(File file) {
    return Math.max(MIN_FILE_BYTES, file.length());
  }
}
