package grundy.cli.console;

import grundy.engine.Engine;
import grundy.engine.compile.SourceCompiler;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.games.Catalog;
import grundy.store.cache.ArchiveBuilder;
import grundy.store.cache.ClassArchives;
import grundy.store.cache.OwnJar;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What lets a command start quickly: the class-data archives, and a compiler that is started before
 * the command line is even parsed, since compiling is the longest step of a grading.
 */
public final class FastStart implements AutoCloseable {
  /** By name, since it runs commands, which stand above this package. */
  private static final String ARCHIVE_JOB = "grundy.cli.ArchiveJob";

  private final Optional<OwnJar> jar;
  private final @Nullable ClassArchives archives;
  private final List<String> compilerOptions;
  private @Nullable SourceCompiler early;
  private boolean compiled;
  private boolean prepared;

  private FastStart(
      Optional<OwnJar> jar, @Nullable ClassArchives archives, List<String> compilerOptions) {
    this.jar = jar;
    this.archives = archives;
    this.compilerOptions = compilerOptions;
  }

  public static FastStart withoutArchives(List<String> compilerOptions) {
    return new FastStart(OwnJar.find(), null, compilerOptions);
  }

  public static FastStart of(Console console) {
    Optional<OwnJar> jar = OwnJar.find();
    if (jar.isEmpty()) {
      return new FastStart(jar, null, List.of());
    }
    Path parent = Home.of(console).resolve("cache/classes");
    ClassArchives archives =
        new ClassArchives(parent, System.getProperty("grundy.archives", ""), jar.get());
    return new FastStart(jar, archives, archives.compilerOptions());
  }

  /** One for the whole command, since it remembers its fingerprint. */
  public Optional<OwnJar> jar() {
    return jar;
  }

  public synchronized void startCompiler() {
    early = SourceCompiler.start(compilerOptions);
  }

  /** The caller closes it. */
  Engine openEngine(SandboxMode sandbox, Map<String, String> environment) {
    SourceCompiler compiler = takeCompiler();
    try {
      Optional<Path> archive = archives == null ? Optional.empty() : archives.programArchive();
      return new Engine(new Machine(sandbox, environment, archive), compiler, Catalog::problems);
    } catch (RuntimeException e) {
      compiler.close();
      throw e;
    }
  }

  private synchronized SourceCompiler takeCompiler() {
    SourceCompiler taken = early == null ? SourceCompiler.start(compilerOptions) : early;
    early = null;
    compiled = true;
    return taken;
  }

  /** Returns at once. Call it after the first verdict, which the work would slow. */
  public synchronized void prepareNextTime() {
    if (archives != null && archives.needBuilding() && compiled && !prepared) {
      prepared = true;
      new ArchiveBuilder(archives).startInBackground(ARCHIVE_JOB);
    }
  }

  @Override
  public synchronized void close() {
    if (early != null) {
      early.close();
    }
  }
}
