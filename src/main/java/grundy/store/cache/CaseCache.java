package grundy.store.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import grundy.io.Bytes;
import grundy.problem.CaseData;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/**
 * Inputs with their answers, one file each: the input's length, a checksum that covers the key too,
 * the input and the answer. Threads and processes may share it.
 */
public final class CaseCache {
  public static final long MAX_BYTES = 256L << 20;

  private static final int HEADER_BYTES = 8;

  /** What a file is taken to cost at least, so that the number of files is bounded too. */
  private static final long BLOCK_BYTES = 32 << 10;

  private final File folder;
  private final long mostBytes;

  /** Unknown until the first write, which lists the folder. */
  private long heldBytes = -1;

  public CaseCache(Path folder, long mostBytes) {
    this.folder = folder.toFile();
    this.mostBytes = mostBytes;
  }

  /** The key must name all that the data depends on. */
  public CaseData get(String key, Supplier<CaseData> make) {
    File file = new File(folder, Long.toHexString(Hash.of(key)));
    try {
      return read(key, file);
    } catch (IOException missingOrDamaged) {
      CaseData data = make.get();
      keep(key, file, data);
      return data;
    }
  }

  private CaseData read(String key, File file) throws IOException {
    long length = file.length();
    if (length < HEADER_BYTES || length > mostBytes) {
      throw new IOException("no such entry");
    }
    byte[] bytes = new byte[(int) length];
    try (InputStream in = new FileInputStream(file)) {
      in.readNBytes(bytes, 0, bytes.length);
    }
    ByteBuffer header = ByteBuffer.wrap(bytes);
    int inputLength = header.getInt();
    CRC32 checksum = checksumOf(key);
    checksum.update(bytes, HEADER_BYTES, bytes.length - HEADER_BYTES);
    if (header.getInt() != seal(checksum, inputLength)) {
      throw new IOException("a damaged entry");
    }
    file.setLastModified(System.currentTimeMillis());
    int answerStart = HEADER_BYTES + inputLength;
    return new CaseData(
        () -> new ByteArrayInputStream(bytes, HEADER_BYTES, inputLength),
        () -> new ByteArrayInputStream(bytes, answerStart, bytes.length - answerStart));
  }

  private void keep(String key, File file, CaseData data) {
    folder.mkdirs();
    File draft = new File(folder, Long.toHexString(ThreadLocalRandom.current().nextLong()) + "~");
    try {
      try (RandomAccessFile out = new RandomAccessFile(draft, "rw")) {
        CRC32 checksum = checksumOf(key);
        out.seek(HEADER_BYTES);
        int inputLength = copy(data.input(), out, checksum);
        copy(data.answer(), out, checksum);
        out.seek(0);
        out.write(
            ByteBuffer.allocate(HEADER_BYTES)
                .putInt(inputLength)
                .putInt(seal(checksum, inputLength))
                .array());
      }
      Files.move(draft.toPath(), file.toPath(), ATOMIC_MOVE);
      account(file);
    } catch (IOException unwritable) {
      draft.delete();
    }
  }

  private static int copy(Bytes bytes, RandomAccessFile out, CRC32 checksum) throws IOException {
    byte[] buffer = new byte[1 << 16];
    int length = 0;
    try (InputStream in = bytes.open()) {
      for (int read; (read = in.read(buffer)) >= 0; length += read) {
        out.write(buffer, 0, read);
        checksum.update(buffer, 0, read);
      }
    }
    return length;
  }

  private static CRC32 checksumOf(String key) {
    CRC32 checksum = new CRC32();
    checksum.update(key.getBytes(UTF_8));
    return checksum;
  }

  private static int seal(CRC32 checksum, int inputLength) {
    checksum.update(ByteBuffer.allocate(4).putInt(inputLength).array());
    return (int) checksum.getValue();
  }

  private synchronized void account(File written) {
    boolean known = heldBytes >= 0;
    heldBytes += cost(written);
    if (!known || heldBytes > mostBytes) {
      trim();
    }
  }

  /** Once over the bound, drops the entries unused for longest until a quarter is free. */
  private void trim() {
    record Entry(File file, long used, long cost) {}
    File[] files = folder.listFiles();
    List<Entry> entries = new ArrayList<>();
    heldBytes = 0;
    for (File file : files == null ? new File[0] : files) {
      Entry entry = new Entry(file, file.lastModified(), cost(file));
      entries.add(entry);
      heldBytes += entry.cost();
    }
    if (heldBytes > mostBytes) {
      entries.sort(Comparator.comparingLong(Entry::used));
      for (Entry entry : entries) {
        if (heldBytes > mostBytes / 4 * 3 && entry.file().delete()) {
          heldBytes -= entry.cost();
        }
      }
    }
  }

  private static long cost(File file) {
    return Math.max(BLOCK_BYTES, file.length());
  }
}
