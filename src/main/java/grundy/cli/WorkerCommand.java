package grundy.cli;

import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.Home;
import grundy.cli.options.BrokerOption;
import grundy.cli.options.JudgeOptions;
import grundy.cli.options.Problems;
import grundy.cluster.BrokerAddress;
import grundy.cluster.GradingWorker;
import grundy.cluster.ProblemStore;
import grundy.cluster.Shipment;
import grundy.engine.Engine;
import grundy.engine.GraderPool;
import grundy.engine.LocalPool;
import grundy.engine.process.SandboxMode;
import grundy.formats.ReadOptions;
import grundy.games.Catalog;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.archive.UnpackedZip;
import grundy.io.archive.ZipLimits;
import grundy.problem.Limits;
import grundy.problem.Problem;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "worker",
    description = "Grade the jobs that servers and batches send through a broker.",
    footer =
        "%nWhere nothing can confine the code, a worker refuses unless --sandbox off is given.",
    sortOptions = false)
final class WorkerCommand implements Callable<Integer> {
  private static final int INTERRUPTED = 130;
  private static final ZipLimits ZIP_LIMITS = new ZipLimits(100_000, 1 << 20);

  @Mixin private BrokerOption broker = new BrokerOption();

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "How many gradings go on at once; one for each core by default.")
  private String jobs = Integer.toString(Runtime.getRuntime().availableProcessors());

  @Option(
      names = "--sandbox",
      paramLabel = "required|off",
      description = "Confine the code with bubblewrap, or else refuse (the default); or never.")
  private SandboxMode sandbox = SandboxMode.REQUIRED;

  private final Console console;

  WorkerCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws InterruptedException, ReflectiveOperationException {
    if (sandbox == SandboxMode.AUTO) {
      throw new UnusableInputException(
          "a worker runs strangers' code, so --sandbox takes required or off, not auto");
    }
    BrokerAddress address = broker.address(console);
    int slots = JudgeOptions.whole("--jobs", jobs, 1, 1_024);
    try (Engine engine = console.openEngine(sandbox)) {
      BatchCommand.confinement(engine, Limits.DEFAULT).notes().forEach(console::note);
      GraderPool graders = LocalPool.forStrangers(engine, slots);
      ProblemStore problems =
          new ProblemStore(
              Home.of(console).resolve("cache/problems"), reader(engine), graders, console::note);
      CountDownLatch asked = onFirstSignal();
      try (GradingWorker worker =
          new GradingWorker(
              address,
              BrokerOption.name(),
              BrokerOption.pool(console),
              graders,
              problems,
              console::note)) {
        console.note(
            "Worker "
                + BrokerOption.name()
                + " is "
                + BrokerOption.pool(console)
                + ", and grades "
                + slots
                + " at once for the broker at "
                + address
                + ". Ctrl-C stops it.");
        console.fastStart().prepareNextTime();
        asked.await();
        console.note("Finishing the jobs in hand. A second Ctrl-C gives them back at once.");
        worker.finish();
      }
    }
    return ExitStatus.OK;
  }

  /**
   * A shutdown hook would come too late: the engine's own kills the runs. The JDK's way to catch a
   * signal is reached by reflection, since naming it is a warning that cannot be suppressed.
   */
  private static CountDownLatch onFirstSignal() throws ReflectiveOperationException {
    CountDownLatch asked = new CountDownLatch(1);
    Runnable stop =
        () -> {
          if (asked.getCount() == 0) {
            System.exit(INTERRUPTED);
          }
          asked.countDown();
        };
    Class<?> signal = Class.forName("sun.misc.Signal");
    Class<?> handler = Class.forName("sun.misc.SignalHandler");
    MethodHandle run =
        MethodHandles.publicLookup()
            .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
            .bindTo(stop);
    Object proxy =
        MethodHandleProxies.asInterfaceInstance(
            handler, MethodHandles.dropArguments(run, 0, signal));
    for (String name : List.of("INT", "TERM")) {
      signal
          .getMethod("handle", signal, handler)
          .invoke(null, signal.getConstructor(String.class).newInstance(name), proxy);
    }
    return asked;
  }

  private ProblemStore.Reader reader(Engine engine) {
    return new ProblemStore.Reader() {
      @Override
      public Problem builtIn(String id) {
        return Problems.cached(console, Catalog.named(id).judged());
      }

      @Override
      public Problem read(Path zip, Shipment shipment) throws InterruptedException {
        UnpackedZip files =
            UnpackedZip.unpack(
                zip, shipment.name(), ZIP_LIMITS, console.environment(), Encoding.DETECT);
        engine.onClose(files::close);
        Path folder = files.folder().resolve(shipment.name());
        return Problems.own(
                console,
                folder.toString(),
                engine,
                Optional.of(shipment.cpuMillis()),
                Encoding.named(shipment.encoding()),
                new ReadOptions.OfFolder(
                        Optional.ofNullable(shipment.tolerance()),
                        Optional.ofNullable(shipment.checker()).map(folder::resolve),
                        true)
                    .withRules(Optional.ofNullable(shipment.rules())))
            .judged();
      }
    };
  }
}
