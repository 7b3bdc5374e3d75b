package grundy.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * A SHA-256 of a sequence of values. Each is followed by its length, so none runs into the next.
 */
final class Fingerprint {
  private final MessageDigest digest = sha256();

  static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-256", e);
    }
  }

  Fingerprint add(String text) {
    return add(text.getBytes(UTF_8));
  }

  Fingerprint add(byte[] bytes) {
    digest.update(bytes);
    return end(bytes.length);
  }

  Fingerprint add(Bytes bytes) throws IOException {
    try (InputStream in = new DigestInputStream(bytes.open(), digest)) {
      return end(in.transferTo(OutputStream.nullOutputStream()));
    }
  }

  private Fingerprint end(long length) {
    digest.update(ByteBuffer.allocate(Long.BYTES).putLong(length).array());
    return this;
  }

  String finish() {
    return HexFormat.of().formatHex(digest.digest());
  }
}
