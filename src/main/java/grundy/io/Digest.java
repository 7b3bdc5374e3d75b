package grundy.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A short name for a sequence of texts and files, which changes when any of them does. */
public final class Digest {
  private final MessageDigest sha = sha256();

  public static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  public Digest add(String text) {
    return add(Bytes.of(text));
  }

  public Digest add(Bytes bytes) {
    try (InputStream in = bytes.open()) {
      long length = in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), sha));
      sha.update(ByteBuffer.allocate(Long.BYTES).putLong(length).array());
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Call it once, last. */
  public String hex() {
    return HexFormat.of().formatHex(sha.digest());
  }
}
