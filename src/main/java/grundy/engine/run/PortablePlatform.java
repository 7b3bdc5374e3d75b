package grundy.engine.run;

import grundy.engine.process.CommandSpec;
import grundy.engine.process.Confinement;
import grundy.engine.process.Subprocess;
import grundy.engine.process.Supervised;
import grundy.io.Shutdown;
import grundy.problem.Limits;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** What plain Java can do on any system: no confinement, and no view of memory or of threads. */
final class PortablePlatform implements Platform, Platform.Launch {
  @Override
  public List<Launch> confinedLaunches(Workspace workspace) {
    return List.of();
  }

  @Override
  public Launch unconfinedLaunch() {
    return this;
  }

  @Override
  public String confinementAdvice() {
    return "Confinement needs Linux; on Windows use WSL 2, and on macOS a Linux virtual machine.";
  }

  @Override
  public Confinement confinement() {
    return new Confinement(
        false,
        false,
        List.of(
            "On this system peak memory is not measured, only the heap is limited, and waiting for"
                + " a core counts towards the wall-clock limit."));
  }

  @Override
  public Supervised start(RunFolder folder, Limits limits, JvmKind kind) {
    RunFolder.View view = folder.hostView();
    return start(JavaCommand.of(view, view.scratch(), limits, kind), view);
  }

  @Override
  public Supervised start(ToolCall call) {
    return start(call.command(), call.files());
  }

  private static Supervised start(CommandSpec command, RunFolder.View view) {
    Redirect input = Redirect.from(view.input().toFile());
    Redirect output = Redirect.appendTo(view.standardOutput().toFile());
    return new PlainProcess(Subprocess.startRedirected(command, input, output, Redirect.PIPE));
  }

  private static final class PlainProcess implements Supervised {
    private final Subprocess subprocess;
    private final Process process;
    private final Map<ProcessHandle, Long> cpuMillis = new HashMap<>();
    private long cpuAtLastLook;

    PlainProcess(Subprocess subprocess) {
      this.subprocess = subprocess;
      this.process = subprocess.process();
      cpuMillis.put(process.toHandle(), 0L);
    }

    @Override
    public synchronized void discover() {
      process.descendants().forEach(descendant -> cpuMillis.putIfAbsent(descendant, 0L));
    }

    @Override
    public synchronized Usage sample() {
      cpuMillis.replaceAll(
          (handle, before) ->
              Math.max(
                  before, handle.info().totalCpuDuration().map(Duration::toMillis).orElse(0L)));
      return new Usage(cpuMillis.values().stream().mapToLong(Long::longValue).sum(), 0, 0);
    }

    @Override
    public boolean isIdle() {
      long before = cpuAtLastLook;
      cpuAtLastLook = sample().cpuMillis();
      return cpuAtLastLook == before;
    }

    @Override
    public OptionalInt exitStatus() {
      if (process.isAlive()) {
        return OptionalInt.empty();
      }
      Shutdown.waitIfSignalled(process.exitValue());
      return OptionalInt.of(process.exitValue());
    }

    @Override
    public long errorBytes() {
      return subprocess.errorBytes();
    }

    @Override
    public String standardError() throws InterruptedException {
      return subprocess.standardError();
    }

    @Override
    public synchronized void kill() {
      discover();
      cpuMillis.keySet().forEach(ProcessHandle::destroyForcibly);
      subprocess.awaitExit(5_000);
    }
  }
}
