package grundy.io.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/** Reads an entry's name as its archiver meant it. */
final class EntryNames {
  private static final Pattern ROOTED = Pattern.compile("^(/|[A-Za-z]:)");

  private EntryNames() {}

  /** Composed, since macOS stores an accent apart from its letter, and with forward slashes. */
  static String of(ZipArchiveEntry entry) {
    return Normalizer.normalize(decode(bytesOf(entry)), Normalizer.Form.NFC).replace('\\', '/');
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

  /** Many archivers write UTF-8 without saying so, and CP437 is hardly ever valid as UTF-8. */
  private static String decode(byte[] name) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(name)).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(name, Charset.forName("IBM437"));
    }
  }
}
