package grundy.formats;

import grundy.io.Encoding;
import grundy.io.FileCache;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What reading a problem takes from the command that runs.
 *
 * @param environment the judge's own, for TMPDIR
 * @param cache keeps what is slow to build or measure
 * @param cpuMillis the time limit that the user gave, if any
 * @param notes takes what the user should know, a line at a time
 */
public record ReadOptions(
    Map<String, String> environment,
    FileCache cache,
    Optional<Long> cpuMillis,
    Encoding encoding,
    Consumer<String> notes) {}
