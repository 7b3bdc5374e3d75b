package grundy.cli;

import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.Home;
import grundy.cli.options.BrokerOption;
import grundy.cluster.BrokerCheck;
import grundy.engine.process.Confinement;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.engine.run.RunLimits;
import grundy.io.Visible;
import grundy.io.Words;
import grundy.problem.Limits;
import java.lang.module.ModuleFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "doctor", description = "Show what this machine enforces, and how to get the rest.")
final class DoctorCommand implements Callable<Integer> {
  record Check(String id, boolean holds, String what) {}

  record Diagnosis(
      int formatVersion,
      String java,
      String sandbox,
      String home,
      List<Check> checks,
      List<String> notes,
      BrokerCheck.@Nullable Findings broker) {}

  @Option(names = "--json", description = "Print the findings as JSON.")
  private boolean json;

  @Mixin private BrokerOption broker = new BrokerOption();

  private final Console console;

  DoctorCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws InterruptedException {
    Diagnosis diagnosis = examine();
    if (json) {
      console.printJson(diagnosis);
      return ExitStatus.OK;
    }
    console.say("Java     " + diagnosis.java());
    console.say("Sandbox  " + diagnosis.sandbox());
    console.say("Home     " + diagnosis.home());
    console.say("");
    for (Check check : diagnosis.checks()) {
      console.say((check.holds() ? "  yes  " : "  NO   ") + check.what());
    }
    BrokerCheck.Findings found = diagnosis.broker();
    if (found != null) {
      console.say("");
      console.say(
          "Broker   RabbitMQ "
              + found.version()
              + ", which lets this user make and use Grundy's queues");
      console.say("Jobs     " + found.queued() + " waiting, " + found.dead() + " given up");
      console.say(
          "Workers  " + Words.count(found.slots(), "slot") + " for " + BrokerOption.pool(console));
      found.workers().forEach(worker -> console.say("         " + worker));
    }
    diagnosis.notes().forEach(note -> console.out().println("\n" + Visible.line(note)));
    return ExitStatus.OK;
  }

  private Diagnosis examine() throws InterruptedException {
    BrokerCheck.Findings ofBroker =
        broker.isGiven(console)
            ? BrokerCheck.of(
                broker.address(console), BrokerOption.name(), BrokerOption.pool(console))
            : null;
    Confinement found;
    try (Machine machine = new Machine(SandboxMode.AUTO, console.environment(), Optional.empty())) {
      found = machine.confinement(Limits.DEFAULT);
    }
    boolean compiles = ModuleFinder.ofSystem().find("jdk.compiler").isPresent();
    List<String> notes = new ArrayList<>(found.notes());
    if (!compiles) {
      notes.add("This Java has no compiler. Install a JDK, and point JAVA_HOME at it.");
    }
    if (ofBroker != null && ofBroker.slots() == 0) {
      notes.add(
          "No worker takes this Grundy's jobs. Start grundy worker with the same broker, build and JDK release.");
    }
    boolean measured = found.measuresMemory();
    List<Check> checks =
        List.of(
            new Check("compiler", compiles, "Java sources can be compiled"),
            new Check("limits", true, "CPU time, wall time, heap and output are limited"),
            new Check("memory", measured, "memory outside the heap is measured and limited"),
            new Check("tasks", measured, "threads and processes are limited to " + RunLimits.TASKS),
            new Check("load", measured, "waiting for a core is not charged"),
            new Check(
                "files",
                found.confined(),
                "the code sees none of your files, and cannot fill the disk"),
            new Check("network", found.confined(), "the code has no network"),
            new Check(
                "processes",
                found.confined(),
                "the code cannot reach other processes or outlive its case"));
    return new Diagnosis(
        1,
        System.getProperty("java.version"),
        found.sandbox(),
        Home.of(console).toString(),
        checks,
        notes,
        ofBroker);
  }
}
