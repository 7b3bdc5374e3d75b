package grundy.cluster;

import grundy.formats.ReadOptions;
import grundy.formats.kattis.Rulebook;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.Encoding;
import grundy.problem.Problem;
import grundy.problem.ProblemFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A problem of the user's own as a worker asks for it, and how to read it as the client did.
 *
 * @param digest the SHA-256 of its ZIP
 * @param name of the one folder in that ZIP
 * @param checker relative to that folder
 */
public record Shipment(
    String digest,
    long bytes,
    String name,
    long cpuMillis,
    @Nullable String encoding,
    @Nullable String tolerance,
    @Nullable String checker,
    @Nullable Rulebook rules) {
  static final int PIECE_BYTES = 1 << 20;

  /** The flags under which a client has read its problems. */
  public record Flags(Encoding encoding, ReadOptions.OfFolder ofFolder) {}

  /** Writes the problem as it is now to the file. */
  static Shipment pack(Problem problem, Flags flags, Path zip) throws IOException {
    ProblemFiles files = problem.files().orElseThrow();
    String checker = flags.ofFolder().checker().map(files::nameOf).orElse(null);
    files.pack(zip);
    Charset stated = flags.encoding().stated();
    return new Shipment(
        new Digest().add(Bytes.of(zip)).hex(),
        Files.size(zip),
        problem.name(),
        problem.limits().cpuMillis(),
        stated == null ? null : stated.name(),
        flags.ofFolder().tolerance().orElse(null),
        checker,
        flags.ofFolder().rules().orElse(null));
  }
}
