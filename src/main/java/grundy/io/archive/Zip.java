package grundy.io.archive;

import grundy.io.Encoding;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Visible;
import grundy.io.Words;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;

/**
 * An archive whose directory has been checked: no entry escapes, repeats or is encrypted, and the
 * whole is within its limits. An entry never yields more bytes than it declared, so the limits are
 * real. Every refusal is an {@link UnusableInputException} that names the archive and the entry. It
 * is safe to share between threads.
 */
public final class Zip implements AutoCloseable {
  /** A link's content is the path that it points to. */
  public enum Kind {
    FILE,
    FOLDER,
    LINK
  }

  /** The name is relative, has {@code /} between its parts, and has no {@code .} or {@code ..}. */
  public record Entry(String name, Kind kind, long size) {}

  private static final String DAMAGE_CURE = "; download or make it again";

  /** The others need libraries that Grundy does not carry. */
  private static final Set<Integer> METHODS =
      Set.of(
          ZipMethod.STORED.getCode(),
          ZipMethod.DEFLATED.getCode(),
          ZipMethod.ENHANCED_DEFLATED.getCode(),
          ZipMethod.BZIP2.getCode());

  private final String shownName;
  private final ZipLimits limits;
  private final ZipFile file;
  private final EntryNames names;
  private final SortedMap<String, ZipArchiveEntry> byName = new TreeMap<>();

  private Zip(SeekableByteChannel channel, String shownName, ZipLimits limits, Encoding encoding) {
    this.shownName = shownName;
    this.limits = limits;
    try {
      this.file = readDirectory(channel);
      List<ZipArchiveEntry> all = Collections.list(file.getEntries());
      this.names = new EntryNames(all, encoding);
      checkDirectory(all);
    } catch (RuntimeException e) {
      IOUtils.closeQuietly(channel);
      throw e;
    }
  }

  /** Whether this is a regular file that starts as a ZIP does, whatever its name. */
  public static boolean isZip(Path path) {
    if (!Files.isRegularFile(path)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(path)) {
      byte[] start = in.readNBytes(3);
      return start.length == 3 && start[0] == 'P' && start[1] == 'K' && start[2] < '\t';
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** Opens the file; {@code shownName} is what messages call it. */
  public static Zip open(Path path, String shownName, ZipLimits limits, Encoding encoding) {
    try {
      return new Zip(Files.newByteChannel(path), shownName, limits, encoding);
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot read " + shownName + ": " + Reasons.of(e) + "; check its path and permissions",
          e);
    }
  }

  /** Opens an archive that is in memory, such as one found inside another. */
  public static Zip of(byte[] bytes, String shownName, ZipLimits limits, Encoding encoding) {
    return new Zip(new SeekableInMemoryByteChannel(bytes), shownName, limits, encoding);
  }

  /** In the order of their names. Junk files are included. */
  public List<Entry> entries() {
    return byName.entrySet().stream()
        .map(each -> new Entry(each.getKey(), kindOf(each.getValue()), each.getValue().getSize()))
        .toList();
  }

  /** The whole content: look at the entry's size first. */
  public byte[] read(Entry entry) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      copy(entry, bytes);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return bytes.toByteArray();
  }

  /**
   * @throws IOException only if {@code out} fails
   */
  synchronized void copy(Entry entry, OutputStream out) throws IOException {
    ZipArchiveEntry stored = Objects.requireNonNull(byName.get(entry.name()));
    CRC32 checksum = new CRC32();
    long left = entry.size();
    byte[] buffer = new byte[(int) Math.min(1 << 16, left + 1)];
    try (InputStream in = inflating(entry, () -> file.getInputStream(stored))) {
      for (int count; (count = inflating(entry, () -> in.read(buffer))) >= 0; ) {
        left -= count;
        if (left < 0) {
          throw refusal(
              "is damaged: " + quoted(entry.name()) + " is larger than it declares" + DAMAGE_CURE);
        }
        checksum.update(buffer, 0, count);
        out.write(buffer, 0, count);
      }
    }
    if (left != 0 || checksum.getValue() != stored.getCrc()) {
      throw refusal("is damaged: " + quoted(entry.name()) + " fails its checksum" + DAMAGE_CURE);
    }
  }

  private interface Step<T> {
    T run() throws IOException;
  }

  /** The decoders answer damaged data with unchecked exceptions too. */
  private <T> T inflating(Entry entry, Step<T> step) {
    try {
      return step.run();
    } catch (IOException | RuntimeException e) {
      throw refusal("is damaged: " + quoted(entry.name()) + " cannot be unpacked" + DAMAGE_CURE);
    }
  }

  private ZipFile readDirectory(SeekableByteChannel channel) {
    CountingChannel counting = new CountingChannel(channel, limits.entries());
    try {
      ZipFile opened =
          ZipFile.builder().setSeekableByteChannel(counting).setIgnoreLocalFileHeader(true).get();
      counting.stopCounting();
      return opened;
    } catch (CountingChannel.TooManyEntriesException e) {
      throw tooMany();
    } catch (IOException | RuntimeException e) {
      throw refusal("is damaged, cut short or not a ZIP" + DAMAGE_CURE);
    }
  }

  private void checkDirectory(List<ZipArchiveEntry> all) {
    if (all.size() > limits.entries()) {
      throw tooMany();
    }
    long bytesLeft = limits.bytes();
    for (ZipArchiveEntry entry : all) {
      String name = checkedName(entry);
      if (entry.getSize() < 0 || entry.getSize() > bytesLeft) {
        throw tooLarge(name);
      }
      bytesLeft -= entry.getSize();
      ZipArchiveEntry other = name.isEmpty() ? null : byName.put(name, entry);
      if (other != null && (kindOf(other) != Kind.FOLDER || kindOf(entry) != Kind.FOLDER)) {
        throw twice(name);
      }
    }
    for (Map.Entry<String, ZipArchiveEntry> each : byName.entrySet()) {
      String name = each.getKey();
      // '0' follows '/', so this range is everything under the name.
      if (kindOf(each.getValue()) != Kind.FOLDER
          && !byName.subMap(name + "/", name + "0").isEmpty()) {
        throw twice(name);
      }
    }
  }

  private String checkedName(ZipArchiveEntry entry) {
    String written = names.of(entry);
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw refusal("is encrypted, at " + quoted(written) + "; make it again without a password");
    } else if (!METHODS.contains(entry.getMethod())) {
      throw refusal(
          "packs " + quoted(written) + " by an unusual method; make it again with Deflate");
    }
    return EntryNames.inside(written).orElseThrow(() -> escaping(written));
  }

  private Kind kindOf(ZipArchiveEntry entry) {
    if (entry.isUnixSymlink()) {
      return Kind.LINK;
    }
    return names.of(entry).endsWith("/") ? Kind.FOLDER : Kind.FILE;
  }

  private UnusableInputException escaping(String name) {
    return refusal(
        "holds " + quoted(name) + ", which would escape its folder; make it again without that");
  }

  private UnusableInputException twice(String name) {
    return refusal("holds " + quoted(name) + " twice; make it again with one of them");
  }

  UnusableInputException tooMany() {
    return refusal(
        "holds more than "
            + Words.number(limits.entries())
            + " files and folders, the limit; leave out what is not needed");
  }

  UnusableInputException tooLarge(String name) {
    return refusal(
        "unpacks to more than "
            + Words.number(limits.mebibytes())
            + " MiB, the limit, which it passes at "
            + quoted(name)
            + "; leave out what is not needed");
  }

  UnusableInputException refusal(String what) {
    return new UnusableInputException(shownName + " " + what);
  }

  static String quoted(String name) {
    return "'" + Visible.line(Words.abridge(name, 200)) + "'";
  }

  @Override
  public void close() {
    ZipFile.closeQuietly(file);
  }
}
