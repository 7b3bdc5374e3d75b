package grundy.cli;

import grundy.engine.compile.SourceCompiler;
import grundy.engine.judge.Judge;
import grundy.engine.run.Machine;
import grundy.engine.run.SandboxMode;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.problem.Problem;
import grundy.store.cache.CachedProblem;
import grundy.store.cache.CaseCache;
import grundy.store.cache.OwnJar;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The compiler and the machine that a command judges with. Closing it ends all their processes. */
final class Workbench implements AutoCloseable {
  private final SandboxMode sandbox;
  private final SourceCompiler compiler;
  private final Machine machine;
  private final CaseCache cases;
  private final Deque<Runnable> cleanUps = new ArrayDeque<>();

  private Workbench(
      Console console, SandboxMode sandbox, SourceCompiler compiler, Machine machine) {
    this.cases = new CaseCache(Home.of(console).resolve("cache/cases"), CaseCache.MAX_BYTES);
    this.sandbox = sandbox;
    this.compiler = compiler;
    this.machine = machine;
  }

  static Workbench open(Console console, SandboxMode sandbox) {
    SourceCompiler compiler = console.fastStart().takeCompiler();
    try {
      Machine machine =
          new Machine(sandbox, console.environment(), console.fastStart().programArchive());
      return new Workbench(console, sandbox, compiler, machine);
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

  /** The same problem, with its cases from the cache if it is a built-in one. */
  Problem cached(Problem problem) {
    Optional<OwnJar> jar = OwnJar.find();
    return problem instanceof CatalogProblem && jar.isPresent()
        ? new CachedProblem(problem, cases, jar.get())
        : problem;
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
