package grundy.engine.run;

import grundy.engine.process.SystemCallFilter;
import grundy.engine.process.SystemMounts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One way to call bubblewrap. Which of them works on a machine is found by trying. */
final class Bubblewrap {
  private static final int NOBODY = 65534;
  private static final int FILTER_DESCRIPTOR = 9;
  private static final Path CHILD = Path.of("/grundy/child");
  private static final Path RUN = Path.of("/grundy/run");
  private static final Path SCRATCH = Path.of("/tmp");

  /** Whom the sandbox runs as: the judge's own user, root or not, or nobody in place of root. */
  private enum User {
    UNPRIVILEGED,
    ROOT,
    NOBODY
  }

  private final Path bwrap;
  private final List<String> filtering;
  private final List<String> asUser;
  private final List<String> systemMounts;
  private final boolean recent;
  private final User user;

  private Bubblewrap(
      Path bwrap,
      List<String> filtering,
      List<String> asUser,
      List<String> systemMounts,
      boolean recent,
      User user) {
    this.bwrap = bwrap;
    this.filtering = filtering;
    this.asUser = asUser;
    this.systemMounts = systemMounts;
    this.recent = recent;
    this.user = user;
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
      List<String> filtering = filtering(workspace);
      for (List<String> opener :
          filtering.isEmpty() ? List.of(filtering) : List.of(filtering, List.<String>of())) {
        for (boolean recent : List.of(true, false)) {
          if (drops) {
            List<String> asNobody =
                List.of(
                    setpriv.orElseThrow().toString(),
                    "--reuid=" + NOBODY,
                    "--regid=" + NOBODY,
                    "--clear-groups");
            candidates.add(new Bubblewrap(bwrap, opener, asNobody, mounts, recent, User.NOBODY));
          }
          candidates.add(
              new Bubblewrap(
                  bwrap, opener, List.of(), mounts, recent, root ? User.ROOT : User.UNPRIVILEGED));
        }
      }
      return candidates;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Bubblewrap reads the filter from a descriptor, which a shell opens before it becomes the next
   * program.
   */
  private static List<String> filtering(Workspace workspace) throws IOException {
    Optional<byte[]> filter = SystemCallFilter.forThisMachine();
    if (filter.isEmpty()) {
      return List.of();
    }
    Path file = Files.write(workspace.newToolFolder().resolve("filter"), filter.get());
    return List.of(
        "/bin/sh", "-c", "exec \"$@\" " + FILTER_DESCRIPTOR + "<\"$0\"", file.toString());
  }

  static RunFolder.View view(RunFolder folder) {
    return new RunFolder.View(RUN, CHILD, SCRATCH, folder.hostView().archived());
  }

  /** Before Linux 5.14 the limit on processes counts all of a user's, outside the sandbox too. */
  boolean countsOwnTasks() {
    String[] version = System.getProperty("os.version", "0.0").split("\\D", 3);
    return user != User.ROOT
        && version.length > 1
        && Integer.parseInt(version[0]) * 1000 + Integer.parseInt(version[1]) >= 5014;
  }

  List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (!recent) {
      notes.add(
          "The program's scratch folder is read-only, because this bubblewrap cannot bound its size, which takes version 0.8 and no setuid bit.");
    }
    if (filtering.isEmpty()) {
      notes.add(
          "System calls are not filtered, which takes a kernel with seccomp on x86-64 or AArch64.");
    }
    return notes;
  }

  /**
   * For a JVM that sees the JDK and these files alone. It stays the judge's user, who can read
   * them. One from the cache may be gone by the time that the JVM is started again.
   */
  List<String> commandShowing(List<Path> files) {
    List<String> mounts = new ArrayList<>();
    files.forEach(file -> add(mounts, "--ro-bind-try", file, file));
    return new Bubblewrap(
            bwrap,
            filtering,
            List.of(),
            systemMounts,
            recent,
            user == User.NOBODY ? User.ROOT : user)
        .command(mounts, SCRATCH);
  }

  List<String> command(RunFolder folder) {
    List<String> mounts = new ArrayList<>();
    RunFolder.View host = folder.hostView();
    add(mounts, "--ro-bind", host.child(), CHILD, "--ro-bind", host.folder(), RUN);
    for (Path file : folder.writableFiles()) {
      add(mounts, "--bind", file, RUN.resolve(host.folder().relativize(file)));
    }
    return command(mounts, SCRATCH);
  }

  /** Gives the sandbox's user the folders that the tool may change, and returns the command. */
  List<String> prepare(ToolCall call) throws IOException {
    List<String> mounts = new ArrayList<>(SystemMounts.optionsForTools());
    RunFolder.View files = call.files();
    Path home = call.tool().home();
    add(mounts, "--ro-bind", home, home, "--ro-bind", files.input(), files.input());
    add(mounts, "--bind", files.standardOutput(), files.standardOutput());
    for (Path folder : call.writableFolders()) {
      add(mounts, "--bind", folder, folder);
      if (user == User.NOBODY) {
        handToNobody(folder);
      }
    }
    return command(mounts, call.workingFolder());
  }

  /** Permissions would not do: a build script may well call chmod, which takes the owner. */
  private static void handToNobody(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.toList()) {
        Files.setAttribute(path, "unix:uid", NOBODY, LinkOption.NOFOLLOW_LINKS);
      }
    }
  }

  private List<String> command(List<String> mounts, Path workingFolder) {
    List<String> command = new ArrayList<>(filtering);
    command.addAll(asUser);
    add(command, bwrap);
    if (!filtering.isEmpty()) {
      add(command, "--seccomp", FILTER_DESCRIPTOR);
    }
    add(command, "--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--hostname", "grundy");
    add(command, "--die-with-parent", "--new-session", "--as-pid-1");
    if (recent) {
      add(
          command,
          "--disable-userns",
          "--size",
          (long) RunLimits.SCRATCH_MIB << 20,
          "--tmpfs",
          SCRATCH);
    } else {
      add(command, "--dir", SCRATCH);
    }
    command.addAll(systemMounts);
    add(command, "--proc", "/proc", "--dev", "/dev");
    command.addAll(mounts);
    // These two are folders in memory, and would be a way round the scratch folder's bound.
    add(command, "--remount-ro", "/dev", "--remount-ro", "/");
    if (user == User.ROOT) {
      add(command, "--remount-ro", "/proc");
    }
    add(command, "--chdir", workingFolder, "--");
    return command;
  }

  private static void add(List<String> command, Object... words) {
    for (Object word : words) {
      command.add(word.toString());
    }
  }
}
