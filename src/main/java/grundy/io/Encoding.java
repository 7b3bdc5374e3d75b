package grundy.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.txt.Icu4jEncodingDetector;
import org.apache.tika.parser.txt.UniversalEncodingDetector;
import org.jspecify.annotations.Nullable;

/**
 * Decides which charset a user's file is in. Valid UTF-8 and a byte order mark speak for
 * themselves, so one stated encoding can serve a mix of files. Any other file is in the stated
 * encoding, or else in the one that Apache Tika detects.
 *
 * @param stated the value of --encoding
 */
public record Encoding(@Nullable Charset stated) {
  public static final Encoding DETECT = new Encoding(null);

  /** What follows a {@link Choice#doubt} in a message. */
  public static final String CURE = "if that is wrong, save it as UTF-8 or pass --encoding NAME";

  /** The usual charset of Western European text that is not UTF-8. */
  public static final String WESTERN = "windows-1252";

  static final int BLOCK_BYTES = 4096;

  /**
   * The charset of one file.
   *
   * @param detected neither the file nor the user said so, and it may be wrong
   */
  public record Choice(Charset charset, boolean detected) {
    public String describe(String fileName) {
      return fileName + " is not UTF-8 and was read as " + charset.name();
    }

    /** A clause for the message of a rejection that a wrong charset may have caused. */
    public Optional<String> doubt(String fileName) {
      return detected ? Optional.of(describe(fileName)) : Optional.empty();
    }
  }

  /** The encoding that --encoding names; {@link #DETECT} for null. */
  public static Encoding named(@Nullable String name) {
    if (name == null) {
      return DETECT;
    }
    try {
      Charset charset = Charset.forName(name.strip().replace(' ', '-'));
      // Java takes UTF-16 without a mark for big-endian, but Windows writes little-endian.
      return new Encoding(charset.equals(UTF_16) ? UTF_16LE : asOnWindows(charset));
    } catch (IllegalArgumentException e) {
      throw new UnusableInputException(
          "--encoding "
              + name
              + " names no encoding that Java knows; use a name such as windows-1252, GBK,"
              + " Shift_JIS, Big5 or UTF-16LE",
          e);
    }
  }

  /** For text in memory. See {@link #choose(Bytes, String)}. */
  public Choice choose(byte[] text, String western) {
    try {
      return choose(Bytes.of(text), western);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /**
   * Reads the text to its end if it is UTF-8, in constant memory.
   *
   * @param western the charset that Western European text of this kind is in, which no detector can
   *     tell from its relatives
   */
  Choice choose(Bytes text, String western) throws IOException {
    if (isUtf8(text)) {
      return new Choice(UTF_8, false);
    }
    Charset marked = Libraries.byMark(text);
    if (marked != null) {
      return new Choice(marked, false);
    }
    byte[] sample = sampleOf(text);
    return stated != null && isWide(stated) == hasZero(sample)
        ? new Choice(stated, false)
        : new Choice(asOnWindows(Libraries.detect(sample, western)), true);
  }

  /** UTF-16 and UTF-32 are the only encodings whose text holds zero bytes. */
  private static boolean isWide(Charset charset) {
    return charset.name().contains("UTF-16") || charset.name().contains("UTF-32");
  }

  static boolean hasZero(byte[] bytes) {
    for (byte each : bytes) {
      if (each == 0) {
        return true;
      }
    }
    return false;
  }

  private static boolean isUtf8(Bytes text) throws IOException {
    try (InputStream start = text.open();
        Reader strict = new InputStreamReader(text.open(), UTF_8.newDecoder())) {
      strict.skip(Long.MAX_VALUE);
      return !hasZero(start.readNBytes(BLOCK_BYTES));
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  /** A detector reads only the start of what it is given, so leading ASCII is passed over. */
  private static byte[] sampleOf(Bytes text) throws IOException {
    try (InputStream in = text.open()) {
      byte[] sample = new byte[4 * BLOCK_BYTES];
      int length;
      do {
        length = in.readNBytes(sample, 0, BLOCK_BYTES);
      } while (length > 0 && isAscii(sample, length));
      length += in.readNBytes(sample, length, sample.length - length);
      return Arrays.copyOf(sample, length);
    }
  }

  private static boolean isAscii(byte[] bytes, int length) {
    for (int at = 0; at < length; at++) {
      if (bytes[at] <= 0) {
        return false;
      }
    }
    return true;
  }

  /** Java's Shift_JIS lacks the characters that Windows added, some of them common in names. */
  private static Charset asOnWindows(Charset charset) {
    return charset.name().equals("Shift_JIS") ? Charset.forName("windows-31j") : charset;
  }

  /** A class of its own, so that reading UTF-8 loads no library. */
  private static final class Libraries {
    static @Nullable Charset byMark(Bytes text) throws IOException {
      try (BOMInputStream in =
          BOMInputStream.builder()
              .setInputStream(text.open())
              .setByteOrderMarks(
                  ByteOrderMark.UTF_8,
                  ByteOrderMark.UTF_16LE,
                  ByteOrderMark.UTF_16BE,
                  ByteOrderMark.UTF_32LE,
                  ByteOrderMark.UTF_32BE)
              .get()) {
        return in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : null;
      }
    }

    static Charset detect(byte[] sample, String western) throws IOException {
      Metadata hint = new Metadata();
      hint.set(Metadata.CONTENT_ENCODING, western);
      // Only the first knows UTF-16 without a mark; the second is the better at code pages.
      EncodingDetector detector =
          hasZero(sample) ? new Icu4jEncodingDetector() : new UniversalEncodingDetector();
      Charset detected = detector.detect(new ByteArrayInputStream(sample), hint);
      return detected == null ? Charset.forName(western) : detected;
    }
  }
}
