package grundy.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;

/** A self-signed certificate for localhost, with its key, as PEM files. */
public record Certificate(Path file, Path key) {
  public static Certificate in(Path folder) throws IOException, InterruptedException {
    Certificate made = new Certificate(folder.resolve("cert.pem"), folder.resolve("key.pem"));
    Process openssl =
        new ProcessBuilder(
                Needs.program("openssl").toString(),
                "req",
                "-x509",
                "-newkey",
                "rsa:2048",
                "-nodes",
                "-days",
                "2",
                "-subj",
                "/CN=localhost",
                "-addext",
                "subjectAltName=DNS:localhost",
                "-out",
                made.file.toString(),
                "-keyout",
                made.key.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    assertThat(openssl.waitFor()).isZero();
    return made;
  }
}
