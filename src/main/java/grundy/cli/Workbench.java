package grundy.cli;

import grundy.catalog.Catalog;
import grundy.judge.Judge;
import grundy.run.Machine;
import grundy.run.SandboxMode;
import grundy.submission.SourceCompiler;
import java.util.List;
import java.util.Optional;

/** The compiler and the machine that a command judges with. Closing it ends all their processes. */
record Workbench(SourceCompiler compiler, Machine machine) implements AutoCloseable {
  static Workbench open(Console console, SandboxMode sandbox) {
    SourceCompiler compiler = SourceCompiler.start(List.of());
    try {
      return new Workbench(compiler, new Machine(sandbox, console.environment(), Optional.empty()));
    } catch (RuntimeException e) {
      compiler.close();
      throw e;
    }
  }

  Judge judge() {
    return new Judge(machine, compiler, Catalog::problems);
  }

  @Override
  public void close() {
    try (machine) {
      compiler.close();
    }
  }
}
