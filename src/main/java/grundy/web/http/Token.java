package grundy.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.UnusableInputException;
import java.net.URLEncoder;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;

/** The secret that opens the server. */
public final class Token {
  private static final int SHORTEST_FOR_CLASS = 16;

  private final String secret;

  private Token(String secret) {
    this.secret = secret;
  }

  /** The value of GRUNDY_TOKEN, or a random token if that is empty. */
  public static Token of(String chosen) {
    if (chosen.isEmpty()) {
      byte[] random = new byte[16];
      new SecureRandom().nextBytes(random);
      return new Token(HexFormat.of().formatHex(random));
    } else if (!chosen.matches("[!-~]{1,512}")) {
      throw new UnusableInputException(
          "GRUNDY_TOKEN cannot go in an HTTP header; use up to 512 ASCII characters without"
              + " spaces, or unset it");
    }
    return new Token(chosen);
  }

  /** The same for a teacher, whose token a whole class can try to guess. */
  public static Token ofTeacher(String chosen) {
    if (!chosen.isEmpty() && chosen.length() < SHORTEST_FOR_CLASS) {
      throw new UnusableInputException(
          "GRUNDY_TOKEN is too short for a class, since a student could guess it; use at least "
              + SHORTEST_FOR_CLASS
              + " random characters, or unset it");
    }
    return of(chosen);
  }

  /** The form for an address or a cookie. */
  public String encoded() {
    return URLEncoder.encode(secret, UTF_8);
  }

  /** Takes the same time wherever the two differ. */
  public boolean is(String offered) {
    return MessageDigest.isEqual(offered.getBytes(UTF_8), secret.getBytes(UTF_8));
  }
}
