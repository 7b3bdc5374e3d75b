package grundy.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.txt.BOMDetector;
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

  private static final int BLOCK_BYTES = 4096;
  private static final int SAMPLE_BYTES = 4 * BLOCK_BYTES;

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

  /**
   * The charset of a text that stands alone.
   *
   * @param western the charset that Western European text of this kind is in, which no detector can
   *     tell from its relatives
   */
  public Choice choose(byte[] text, String western) {
    return known(Bytes.of(text))
        .map(charset -> new Choice(charset, false))
        .orElseGet(() -> new Choice(detect(List.of(Bytes.of(text)), western), true));
  }

  /** One guess for all the texts that need one, since a short text alone shows too little. */
  public Charset guess(List<Bytes> texts) {
    return detect(
        texts.stream().filter(text -> !hasZero(text) && known(text).isEmpty()).toList(), WESTERN);
  }

  /** The charset that needs no guess. UTF-8 is read to its end, in constant memory. */
  Optional<Charset> known(Bytes text) {
    boolean wide = hasZero(text);
    try (InputStream in = new BufferedInputStream(text.open())) {
      if (!wide && isUtf8(text)) {
        return Optional.of(UTF_8);
      }
      return Optional.ofNullable(new BOMDetector().detect(in, new Metadata()))
          .or(
              () ->
                  Optional.ofNullable(stated)
                      .filter(each -> wide == each.name().matches(".*UTF-(16|32).*")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** UTF-16 and UTF-32 are the only encodings whose text holds zero bytes. */
  static boolean hasZero(Bytes text) {
    return text.head(BLOCK_BYTES).indexOf(0) >= 0;
  }

  /** Both of Tika's detectors take some valid UTF-8 for a code page. */
  private static boolean isUtf8(Bytes text) throws IOException {
    try (Reader strict = new InputStreamReader(text.open(), UTF_8.newDecoder())) {
      strict.skip(Long.MAX_VALUE);
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  private static Charset detect(List<Bytes> texts, String western) {
    ByteArrayOutputStream sample = new ByteArrayOutputStream();
    Metadata hint = new Metadata();
    hint.set(Metadata.CONTENT_ENCODING, western);
    try {
      for (int at = 0; at < texts.size() && sample.size() < SAMPLE_BYTES; at++) {
        addSample(texts.get(at), sample);
      }
      InputStream in = new ByteArrayInputStream(sample.toByteArray());
      // Only the first knows UTF-16 without a mark; only the second finds a code page amid ASCII.
      Charset detected =
          hasZero(Bytes.of(sample.toByteArray()))
              ? new Icu4jEncodingDetector().detect(in, hint)
              : new UniversalEncodingDetector().detect(in, hint);
      return asOnWindows(detected == null ? Charset.forName(western) : detected);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A detector reads only the start of what it is given, so leading ASCII is passed over. */
  private static void addSample(Bytes text, ByteArrayOutputStream sample) throws IOException {
    try (InputStream in = text.open()) {
      byte[] block;
      do {
        block = in.readNBytes(BLOCK_BYTES);
      } while (new String(block, ISO_8859_1).matches("[\\x01-\\x7f]+"));
      sample.writeBytes(block);
      sample.writeBytes(in.readNBytes(SAMPLE_BYTES - BLOCK_BYTES));
    }
  }

  /** Java's Shift_JIS lacks the characters that Windows added, some of them common in names. */
  private static Charset asOnWindows(Charset charset) {
    return charset.name().equals("Shift_JIS") ? Charset.forName("windows-31j") : charset;
  }
}
