package grundy.cli;

import grundy.catalog.Catalog;
import grundy.judge.Judge;
import grundy.run.Machine;
import grundy.run.SandboxMode;
import grundy.submission.SourceCompiler;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The compiler and the machine that a command judges with. Closing it ends all their processes. */
final class Workbench implements AutoCloseable {
  private final SandboxMode sandbox;
  private final SourceCompiler compiler;
  private final Machine machine;
  private final Deque<Runnable> cleanUps = new ArrayDeque<>();

  private Workbench(SandboxMode sandbox, SourceCompiler compiler, Machine machine) {
    this.sandbox = sandbox;
    this.compiler = compiler;
    this.machine = machine;
  }

  static Workbench open(Console console, SandboxMode sandbox) {
    SourceCompiler compiler = SourceCompiler.start(List.of());
    try {
      Machine machine = new Machine(sandbox, console.environment(), Optional.empty());
      return new Workbench(sandbox, compiler, machine);
    } catch (RuntimeException e) {
      compiler.close();
      throw e;
    }
  }

  SandboxMode sandbox() {
    return sandbox;
  }

  SourceCompiler compiler() {
    return compiler;
  }

  Machine machine() {
    return machine;
  }

  Judge judge() {
    return new Judge(machine, compiler, Catalog::problems);
  }

  /** For what must last as long as the bench, such as an unpacked problem. */
  void onClose(Runnable cleanUp) {
    cleanUps.push(cleanUp);
  }

  @Override
  public void close() {
    try (machine;
        compiler) {
      cleanUps.forEach(Runnable::run);
    }
  }
}
