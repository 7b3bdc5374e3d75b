package grundy.testing;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** What a test needs of the machine. Without it the test skips aloud, or fails under CI=true. */
public final class Needs {
  private Needs() {}

  /** The first of these programs that is on PATH. */
  public static Path program(String... names) {
    Optional<Path> found =
        Arrays.stream(names)
            .flatMap(
                name ->
                    Arrays.stream(
                            (System.getenv("PATH") + ":/usr/sbin").split(File.pathSeparator, -1))
                        .map(folder -> Path.of(folder, name)))
            .filter(Files::isExecutable)
            .findFirst();
    that(found.isPresent(), names[0] + " is not on PATH");
    return found.orElseThrow();
  }

  public static void that(boolean condition, String otherwise) {
    if (condition) {
      return;
    }
    if ("true".equals(System.getenv("CI"))) {
      fail(otherwise + ", and CI may not skip a test");
    }
    System.err.println("Skipped: " + otherwise);
    abort(otherwise);
  }
}
