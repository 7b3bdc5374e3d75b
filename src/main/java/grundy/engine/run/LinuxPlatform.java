package grundy.engine.run;

import grundy.engine.process.CommandSpec;
import grundy.engine.process.Confinement;
import grundy.engine.process.ProcessTree;
import grundy.engine.process.ShellProcess;
import grundy.engine.process.Subprocess;
import grundy.engine.process.Supervised;
import grundy.io.SearchPath;
import grundy.problem.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a JVM or a tool under a shell, measures it in /proc, and confines it with bubblewrap. */
final class LinuxPlatform implements Platform {
  private static final String SHELL = "/bin/sh";

  /** Only the program keeps standard error, or the shell's "Killed" would pass for its words. */
  private static final String SUPERVISE =
      "in=$1 out=$2; shift 2; exec 3>&2 2>/dev/null; (exec \"$@\" <\"$in\" >>\"$out\" 2>&3 3>&-);"
          + " s=$?; trap '' PIPE; echo $s; read -r _";

  /** Safe only in a session of its own, where the process group is this run and nothing else. */
  private static final String KILL_GROUP = "; kill -s KILL 0";

  /**
   * AppArmor's own profile lasts, and gives what bubblewrap starts no capabilities. The sysctl, or
   * an unconfined profile, would open user namespaces to every program.
   */
  private static final String APPARMOR_ADVICE =
      "AppArmor keeps it from user namespaces; load the profile that allows them to bubblewrap"
          + " alone: sudo apt install apparmor-profiles && sudo cp"
          + " /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && sudo"
          + " apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict";

  private final String searchPath;
  private final Optional<Path> setsid;
  private final Optional<Path> prlimit;

  LinuxPlatform(String searchPath) {
    this.searchPath = searchPath;
    this.setsid = findSystemProgram("setsid");
    this.prlimit = findSystemProgram("prlimit");
  }

  @Override
  public List<Launch> confinedLaunches(Workspace workspace) {
    Optional<Path> bwrap = SearchPath.find("bwrap", searchPath);
    List<Launch> launches = new ArrayList<>();
    if (bwrap.isPresent() && prlimit.isPresent()) {
      List<Path> programs = List.of(Path.of(SHELL), prlimit.get());
      for (Bubblewrap sandbox :
          Bubblewrap.candidates(bwrap.get(), findSystemProgram("setpriv"), programs, workspace)) {
        launches.add(new ShellLaunch(sandbox));
      }
    }
    return launches;
  }

  @Override
  public Launch unconfinedLaunch() {
    return new ShellLaunch(null);
  }

  @Override
  public String confinementAdvice() {
    if (SearchPath.find("bwrap", searchPath).isEmpty()) {
      return "Install bubblewrap: " + installCommand("bubblewrap");
    } else if (prlimit.isEmpty()) {
      return "Install prlimit: " + installCommand("util-linux");
    } else if (setting("kernel/apparmor_restrict_unprivileged_userns").equals("1")) {
      return APPARMOR_ADVICE;
    } else if (setting("kernel/unprivileged_userns_clone").equals("0")) {
      return "Allow user namespaces: sudo sysctl kernel.unprivileged_userns_clone=1";
    } else if (setting("user/max_user_namespaces").equals("0")) {
      return "Allow user namespaces: sudo sysctl user.max_user_namespaces=15000";
    }
    return "It needs user namespaces, which a container often forbids; try:"
        + " bwrap --unshare-all --ro-bind / / --proc /proc true";
  }

  private String installCommand(String name) {
    if (findSystemProgram("dnf").isPresent()) {
      return "sudo dnf install " + name;
    } else if (findSystemProgram("pacman").isPresent()) {
      return "sudo pacman -S " + name;
    }
    return "sudo apt install " + name;
  }

  private static String setting(String name) {
    return ProcessTree.read("/proc/sys/" + name).strip();
  }

  private Optional<Path> findSystemProgram(String name) {
    return SearchPath.find(name, "/usr/bin:/bin:" + searchPath);
  }

  private final class ShellLaunch implements Launch {
    private final @Nullable Bubblewrap sandbox;

    ShellLaunch(@Nullable Bubblewrap sandbox) {
      this.sandbox = sandbox;
    }

    @Override
    public Confinement confinement() {
      return new Confinement(sandbox != null, true, sandbox == null ? List.of() : sandbox.notes());
    }

    @Override
    public Supervised start(RunFolder folder, Limits limits, JvmKind kind) throws IOException {
      RunFolder.View view = sandbox == null ? folder.hostView() : Bubblewrap.view(folder);
      List<String> confining = sandbox == null ? List.of() : sandbox.command(folder);
      Path workingFolder = sandbox == null ? view.scratch() : Path.of("/");
      return start(
          JavaCommand.of(view, workingFolder, limits, kind)
              .under(prefix(confining, "", view, limits)));
    }

    @Override
    public Supervised start(ToolCall call) throws IOException {
      List<String> confining = sandbox == null ? List.of() : sandbox.prepare(call);
      // Contest judges let the stack take all of the memory, and solutions in C++ rely on that.
      String deepStack = "ulimit -s " + call.limits().memoryMib() * 1024L + " 2>/dev/null; ";
      return start(call.command().under(prefix(confining, deepStack, call.files(), call.limits())));
    }

    @Override
    public List<String> showingOnly(List<Path> files) {
      return Stream.concat(
              setsid.map(Path::toString).stream(),
              sandbox == null ? Stream.of() : sandbox.commandShowing(files).stream())
          .toList();
    }

    private Supervised start(CommandSpec command) {
      return new ShellProcess(Subprocess.startPiped(command), sandbox == null ? 0 : 1);
    }

    /** All of the command that comes before the program. The shell runs {@code setUp} first. */
    private List<String> prefix(
        List<String> confining, String setUp, RunFolder.View view, Limits limits) {
      List<String> prefix = new ArrayList<>();
      // A session of its own has no terminal, and Ctrl-C reaches the judge alone.
      setsid.ifPresent(program -> prefix.add(program.toString()));
      prefix.addAll(confining);
      prlimit.ifPresent(program -> prefix.addAll(resourceLimits(program, limits)));
      String script = sandbox == null && setsid.isPresent() ? SUPERVISE + KILL_GROUP : SUPERVISE;
      prefix.addAll(List.of(SHELL, "-c", setUp + script, "sh"));
      prefix.addAll(List.of(view.input().toString(), view.standardOutput().toString()));
      return prefix;
    }

    private List<String> resourceLimits(Path program, Limits limits) {
      List<String> command = new ArrayList<>(List.of(program.toString(), "--core=0"));
      command.add("--fsize=" + RunLimits.fileBytes(limits));
      if (sandbox != null) {
        command.add("--nofile=1024");
        if (sandbox.countsOwnTasks()) {
          command.add("--nproc=" + RunLimits.TASKS);
        }
      }
      return command;
    }
  }
}
