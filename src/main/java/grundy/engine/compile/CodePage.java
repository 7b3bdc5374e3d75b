package grundy.engine.compile;

import java.nio.charset.Charset;
import java.util.Optional;

/** The legacy encodings that a file may be in, and what ordinary text looks like in each. */
enum CodePage {
  SHIFT_JIS("Shift JIS", "windows-31j"),
  GBK("GBK", "GBK"),
  WESTERN("Windows-1252", "windows-1252");

  /** The no-break space, curly quotes, dashes, and the like. */
  private static final String WESTERN_SIGNS = "\u00A0‘’“”–—…«»°©€×";

  private final String title;
  private final String charsetName;

  CodePage(String title, String charsetName) {
    this.title = title;
    this.charsetName = charsetName;
  }

  String title() {
    return title;
  }

  /** Windows-1252 is the last resort, so it takes any bytes. */
  Optional<String> decode(byte[] bytes) {
    if (!Charset.isSupported(charsetName)) {
      return Optional.empty();
    }
    Charset charset = Charset.forName(charsetName);
    return this == WESTERN
        ? Optional.of(new String(bytes, charset))
        : Decoder.strictly(bytes, charset);
  }

  /** The share of the characters beyond ASCII that are ordinary for this code page. */
  double likelihood(String text) {
    Charset charset = Charset.forName(charsetName);
    int beyondAscii = 0;
    int ordinary = 0;
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) > 0x7f) {
        beyondAscii++;
        ordinary +=
            isOrdinary(text.charAt(at), at == 0 ? ' ' : text.charAt(at - 1), charset) ? 1 : 0;
      }
    }
    return (double) ordinary / Math.max(1, beyondAscii);
  }

  private boolean isOrdinary(char letter, char previous, Charset charset) {
    if (this == WESTERN) {
      boolean alone = previous <= 0x7f || previous == letter;
      return alone && (Character.isLetter(letter) || WESTERN_SIGNS.indexOf(letter) >= 0);
    }
    byte[] bytes = String.valueOf(letter).getBytes(charset);
    // An accent inside a Latin word, with the letter after it, can pass for a wide character.
    if (bytes.length != 2 || (previous <= 0x7f && Character.isLetter(previous))) {
      return false;
    }
    int lead = bytes[0] & 0xff;
    // Punctuation, kana and the first level of ideographs.
    return this == SHIFT_JIS
        ? lead <= 0x98
        : lead >= 0xA1 && lead <= 0xD7 && (bytes[1] & 0xff) >= 0xA1;
  }
}
