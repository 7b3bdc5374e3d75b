package grundy.cli.console;

import java.nio.file.Path;

/** Where history and caches live: GRUNDY_HOME, or the platform's folder for a user's data. */
public final class Home {
  private Home() {}

  /** The launcher repeats this choice, to find its class-data archive. */
  public static Path of(Console console) {
    if (!console.variable("GRUNDY_HOME").isEmpty()) {
      return console.path(console.variable("GRUNDY_HOME"));
    }
    String named = console.variable("HOME");
    Path user = console.path(named.isEmpty() ? System.getProperty("user.home") : named);
    String system = System.getProperty("os.name");
    if (system.startsWith("Mac")) {
      return user.resolve("Library/Application Support/grundy");
    }
    String data = console.variable(system.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_DATA_HOME");
    return (data.isEmpty() ? user.resolve(".local/share") : console.path(data)).resolve("grundy");
  }
}
