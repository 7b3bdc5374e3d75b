package grundy.formats;

import grundy.engine.compile.SourceCompiler;
import grundy.engine.run.Machine;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What reading a problem, and then using it, takes from the command that runs.
 *
 * @param environment the judge's own, for PATH and TMPDIR
 * @param cache a folder, made when needed, for what is slow to build or measure
 * @param cpuMillis the time limit that the user gave, if any
 * @param notes takes what the user should know, a line at a time
 * @param cleanUps takes what must be done once the problem is no longer used
 */
public record Facilities(
    Machine machine,
    SourceCompiler compiler,
    Map<String, String> environment,
    Path cache,
    Optional<Long> cpuMillis,
    Consumer<String> notes,
    Consumer<Runnable> cleanUps) {}
