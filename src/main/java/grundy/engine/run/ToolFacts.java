package grundy.engine.run;

import java.util.Optional;

/**
 * What happened in one run of a tool.
 *
 * @param breach the limit that it passed, as a clause: "used more than 2 s of CPU time"
 * @param standardError its start, without the names of temporary folders
 */
public record ToolFacts(
    long cpuMillis, Optional<String> breach, int exitStatus, String standardError) {}
