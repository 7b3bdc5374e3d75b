package grundy.io.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Encoding;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/** Reads an entry's name as its archiver meant it. */
final class EntryNames {
  private static final Pattern ROOTED = Pattern.compile("^(/|[A-Za-z]:)");

  /** What the ZIP format prescribes for a name that is not UTF-8. It takes any bytes. */
  private static final String DEFAULT_CHARSET = "IBM437";

  /** In a single-byte reading, this may be the second byte of a Japanese or Chinese character. */
  private static final Pattern DOUBTFUL_BACKSLASH = Pattern.compile("(?<=\\P{ASCII})\\\\");

  private final Charset codePage;

  /** One name is too short to detect a code page from, so all are taken together. */
  EntryNames(List<ZipArchiveEntry> entries, Encoding encoding) {
    ByteArrayOutputStream legacy = new ByteArrayOutputStream();
    for (ZipArchiveEntry entry : entries) {
      byte[] name = bytesOf(entry);
      if (decode(name, UTF_8).isEmpty()) {
        legacy.writeBytes(name);
        legacy.write('\n');
      }
    }
    codePage = encoding.choose(legacy.toByteArray(), DEFAULT_CHARSET).charset();
  }

  /** Composed, since macOS stores an accent apart from its letter, and with forward slashes. */
  String of(ZipArchiveEntry entry) {
    byte[] bytes = bytesOf(entry);
    // Many archivers write UTF-8 without saying so.
    String name = decode(bytes, UTF_8).orElseGet(() -> inCodePage(bytes));
    return Normalizer.normalize(name, Normalizer.Form.NFC).replace('\\', '/');
  }

  /** Even in a wrong code page, two names must stay two, or two people would be merged. */
  private String inCodePage(byte[] bytes) {
    String name =
        decode(bytes, codePage).orElse(new String(bytes, Charset.forName(DEFAULT_CHARSET)));
    return name.length() == bytes.length ? DOUBTFUL_BACKSLASH.matcher(name).replaceAll("_") : name;
  }

  /** The name without empty and {@code .} parts, or nothing if it could lead out of a folder. */
  static Optional<String> inside(String name) {
    StringJoiner parts = new StringJoiner("/");
    for (String part : name.split("/", -1)) {
      if (part.equals("..")) {
        return Optional.empty();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    // Some cloud drives add an entry named "/" for the folder itself.
    boolean rooted = parts.length() > 0 && ROOTED.matcher(name).find();
    return rooted ? Optional.empty() : Optional.of(parts.toString());
  }

  private static byte[] bytesOf(ZipArchiveEntry entry) {
    byte[] raw = entry.getRawName();
    if (entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField full) {
      CRC32 checksum = new CRC32();
      checksum.update(raw);
      if (checksum.getValue() == full.getNameCRC32()) {
        return full.getUnicodeName();
      }
    }
    return raw;
  }

  private static Optional<String> decode(byte[] name, Charset charset) {
    try {
      return Optional.of(charset.newDecoder().decode(ByteBuffer.wrap(name)).toString());
    } catch (CharacterCodingException e) {
      return Optional.empty();
    }
  }
}
