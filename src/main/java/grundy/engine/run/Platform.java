package grundy.engine.run;

import grundy.engine.process.Confinement;
import grundy.engine.process.Supervised;
import grundy.problem.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The one seam for what differs between operating systems. */
interface Platform {
  /** GRUNDY_PLATFORM=portable makes Linux behave as macOS and Windows do. */
  static Platform of(Map<String, String> environment) {
    boolean linux =
        "Linux".equals(System.getProperty("os.name"))
            && Files.isReadable(Path.of("/proc/self/stat"))
            && !"portable".equals(environment.get("GRUNDY_PLATFORM"));
    return linux ? new LinuxPlatform(environment.getOrDefault("PATH", "")) : new PortablePlatform();
  }

  /** The ways to confine a JVM that might work here, the strongest first. */
  List<Launch> confinedLaunches(Workspace workspace);

  Launch unconfinedLaunch();

  /** How to get confinement, as a sentence. */
  String confinementAdvice();

  /** One way to start a JVM or a tool. */
  interface Launch {
    Confinement confinement();

    Supervised start(RunFolder folder, Limits limits, JvmKind kind) throws IOException;

    Supervised start(ToolCall call) throws IOException;

    /**
     * What goes before a JVM's command, so that it sees these files alone. Empty if nothing
     * confines.
     */
    default List<String> showingOnly(List<Path> files) {
      return List.of();
    }
  }
}
