package grundy.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.UnusableInputException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Works out the encoding of a source file. */
final class Decoder {
  /** One way to read a file, with a sentence about it unless it is plain UTF-8. */
  record Reading(SourceFile file, List<String> adaptations) {}

  private Decoder() {}

  /** The ways to read these bytes, likeliest first; only legacy code pages give several. */
  static List<Reading> readings(String name, byte[] bytes) {
    List<Reading> readings = decode(name, bytes);
    String text = readings.get(0).file().text();
    if (text.indexOf(0) >= 0) {
      throw new UnusableInputException(
          name + " is " + binaryKind(bytes) + ", not source text; give the .java file itself");
    } else if (text.isBlank()) {
      throw new UnusableInputException(name + " is empty; save your solution in it first");
    }
    return readings;
  }

  private static List<Reading> decode(String name, byte[] bytes) {
    if (startsWith(bytes, 0xEF, 0xBB, 0xBF)) {
      String note = "The byte order mark at the start of " + name + " was skipped.";
      return List.of(new Reading(file(name, new String(bytes, UTF_8)), List.of(note)));
    } else if (startsWith(bytes, 0xFF, 0xFE, 0, 0)) {
      return List.of(reading(name, new String(bytes, Charset.forName("UTF-32LE")), "UTF-32"));
    } else if (startsWith(bytes, 0, 0, 0xFE, 0xFF)) {
      return List.of(reading(name, new String(bytes, Charset.forName("UTF-32BE")), "UTF-32"));
    } else if (startsWith(bytes, 0xFF, 0xFE) || isMostlyWideAscii(bytes, 0)) {
      return List.of(reading(name, new String(bytes, UTF_16LE), "UTF-16"));
    } else if (startsWith(bytes, 0xFE, 0xFF) || isMostlyWideAscii(bytes, 1)) {
      return List.of(reading(name, new String(bytes, UTF_16BE), "UTF-16"));
    }
    Optional<String> plain = strictly(bytes, UTF_8);
    return plain.isPresent()
        ? List.of(new Reading(file(name, plain.get()), List.of()))
        : legacyReadings(name, bytes);
  }

  private static List<Reading> legacyReadings(String name, byte[] bytes) {
    record Guess(Reading reading, double likelihood) {}
    List<Guess> guesses = new ArrayList<>();
    for (CodePage page : CodePage.values()) {
      page.decode(bytes)
          .ifPresent(
              text ->
                  guesses.add(new Guess(reading(name, text, page.title()), page.likelihood(text))));
    }
    guesses.sort(Comparator.comparingDouble(Guess::likelihood).reversed());
    return guesses.stream().map(Guess::reading).toList();
  }

  static Optional<String> strictly(byte[] bytes, Charset charset) {
    try {
      return Optional.of(charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException e) {
      return Optional.empty();
    }
  }

  private static Reading reading(String name, String text, String encoding) {
    return new Reading(
        file(name, text), List.of(name + " is not UTF-8, and was read as " + encoding + "."));
  }

  private static SourceFile file(String name, String text) {
    String body = text.startsWith("\uFEFF") ? text.substring(1) : text;
    return new SourceFile(name, body.replace("\r\n", "\n").replace('\r', '\n'));
  }

  /** UTF-16 without a byte order mark: most pairs are an ASCII character and a zero. */
  private static boolean isMostlyWideAscii(byte[] bytes, int letterAt) {
    int wide = 0;
    for (int at = 0; at + 1 < bytes.length; at += 2) {
      wide += bytes[at + letterAt] >= '\t' && bytes[at + 1 - letterAt] == 0 ? 1 : 0;
    }
    return bytes.length % 2 == 0 && wide > bytes.length / 4;
  }

  private static String binaryKind(byte[] bytes) {
    if (startsWith(bytes, 0xCA, 0xFE, 0xBA, 0xBE)) {
      return "a compiled class";
    }
    return startsWith(bytes, 'P', 'K', 3, 4) ? "an archive or an office document" : "a binary file";
  }

  private static boolean startsWith(byte[] bytes, int... prefix) {
    for (int at = 0; at < prefix.length; at++) {
      if (at == bytes.length || (bytes[at] & 0xff) != prefix[at]) {
        return false;
      }
    }
    return true;
  }
}
