package grundy.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One way to call bubblewrap. Which of them works on a machine is found by trying. */
final class Bubblewrap {
  private static final int NOBODY = 65534;
  private static final Path CHILD = Path.of("/grundy/child");
  private static final Path RUN = Path.of("/grundy/run");
  private static final Path SCRATCH = Path.of("/tmp");

  private final List<String> start;
  private final List<String> systemMounts;
  private final boolean recent;
  private final boolean staysRoot;

  private Bubblewrap(
      List<String> start, List<String> systemMounts, boolean recent, boolean staysRoot) {
    this.start = start;
    this.systemMounts = systemMounts;
    this.recent = recent;
    this.staysRoot = staysRoot;
  }

  /**
   * Root first tries as nobody, whom the limit on processes binds. That fails where nobody cannot
   * reach the JDK or the temporary folder.
   */
  static List<Bubblewrap> candidates(
      Path bwrap, Optional<Path> setpriv, List<Path> programs, Workspace workspace) {
    try {
      List<String> mounts = SystemMounts.options(programs);
      boolean root = Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
      List<Bubblewrap> candidates = new ArrayList<>();
      boolean drops = root && setpriv.isPresent() && workspace.admitGroup(NOBODY);
      for (boolean recent : List.of(true, false)) {
        if (drops) {
          List<String> asNobody =
              List.of(
                  setpriv.orElseThrow().toString(),
                  "--reuid=" + NOBODY,
                  "--regid=" + NOBODY,
                  "--clear-groups",
                  bwrap.toString());
          candidates.add(new Bubblewrap(asNobody, mounts, recent, false));
        }
        candidates.add(new Bubblewrap(List.of(bwrap.toString()), mounts, recent, root));
      }
      return candidates;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static JvmFolder.View view(JvmFolder folder) {
    return new JvmFolder.View(RUN, CHILD, SCRATCH, folder.hostView().archived());
  }

  /** Before Linux 5.14 the limit on processes counts all of a user's, outside the sandbox too. */
  boolean countsOwnTasks() {
    String[] version = System.getProperty("os.version", "0.0").split("\\D", 3);
    return !staysRoot
        && version.length > 1
        && Integer.parseInt(version[0]) * 1000 + Integer.parseInt(version[1]) >= 5014;
  }

  List<String> notes() {
    return recent
        ? List.of()
        : List.of(
            "The program's scratch folder is read-only, because this bubblewrap cannot bound its"
                + " size; version 0.8 can.");
  }

  List<String> command(JvmFolder folder) {
    List<String> command = new ArrayList<>(start);
    add(command, "--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--hostname", "grundy");
    add(command, "--die-with-parent", "--new-session", "--as-pid-1");
    if (recent) {
      add(
          command,
          "--disable-userns",
          "--size",
          (long) Allowances.SCRATCH_MIB << 20,
          "--tmpfs",
          SCRATCH);
    } else {
      add(command, "--dir", SCRATCH);
    }
    command.addAll(systemMounts);
    add(command, "--proc", "/proc", "--dev", "/dev");
    JvmFolder.View host = folder.hostView();
    add(command, "--ro-bind", host.child(), CHILD, "--ro-bind", host.folder(), RUN);
    for (Path file : folder.writableFiles()) {
      add(command, "--bind", file, RUN.resolve(host.folder().relativize(file)));
    }
    // These two are folders in memory, and would be a way round the scratch folder's bound.
    add(command, "--remount-ro", "/dev", "--remount-ro", "/");
    if (staysRoot) {
      add(command, "--remount-ro", "/proc");
    }
    add(command, "--chdir", SCRATCH, "--");
    return command;
  }

  private static void add(List<String> command, Object... words) {
    for (Object word : words) {
      command.add(word.toString());
    }
  }
}
