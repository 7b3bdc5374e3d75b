package grundy.store.cache;

import static grundy.store.cache.ClassArchives.COMPILER;
import static grundy.store.cache.ClassArchives.JUDGE;
import static grundy.store.cache.ClassArchives.PROGRAM;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import grundy.engine.process.CommandSpec;
import grundy.engine.process.Subprocess;
import grundy.io.FileTree;
import grundy.io.JudgeFaultException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.io.function.IORunnable;

/**
 * Makes the archives: a rehearsal lists the classes that a grading loads, and the JVM then dumps
 * each list. That takes some seconds, in a process that may outlive the command.
 */
public final class ArchiveBuilder {
  private static final int KEPT_FOLDERS = 3;
  private static final long TIMEOUT_MILLIS = 120_000;
  private static final long MIN_ROOM_BYTES = 256L << 20;

  /** Such a cache holds classes and lambdas linked, and a JVM takes it as it takes an archive. */
  private static final boolean HAS_AOT_CACHE = Runtime.version().feature() >= 25;

  private final ClassArchives archives;
  private final Path work;
  private final List<Subprocess> started = new ArrayList<>();
  private boolean ended;

  public ArchiveBuilder(ClassArchives archives) {
    this.archives = archives;
    this.work = archives.folder().resolve("work").toAbsolutePath();
  }

  /**
   * Starts the main class that calls {@link #build}, at a low priority and deaf to the terminal.
   */
  public void startInBackground(String job) {
    List<String> command = new ArrayList<>();
    if (new File("/usr/bin/nice").exists()) {
      command.addAll(
          List.of("/bin/sh", "-c", "trap '' HUP INT; exec /usr/bin/nice -n 19 \"$@\"", "sh"));
    }
    Path folder = archives.folder().toAbsolutePath();
    command.addAll(
        List.of(
            Subprocess.java().toString(),
            "-Xmx64m",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-cp",
            archives.jar().path().toAbsolutePath().toString(),
            job,
            String.valueOf(folder.getParent()),
            folder.getFileName().toString()));
    ifDue(
        () ->
            Subprocess.startRedirected(
                CommandSpec.of(command), Redirect.PIPE, Redirect.DISCARD, Redirect.DISCARD));
  }

  /**
   * {@code rehearsal} is a main class that grades something in the folder that is its first
   * argument, with a compiler that has the other arguments as its options.
   */
  public void build(Class<?> rehearsal) {
    // A home that was deleted meanwhile is not made again.
    if (Files.isDirectory(archives.folder())) {
      ifDue(
          () -> {
            Runtime.getRuntime().addShutdownHook(new Thread(this::end, "grundy-archives"));
            buildAlone(rehearsal);
          });
    }
  }

  /** Does nothing if another process is at it, or the folder cannot be written. */
  private void ifDue(IORunnable work) {
    try {
      Path folder = Files.createDirectories(archives.folder());
      try (FileChannel file = FileChannel.open(folder.resolve("lock"), CREATE, WRITE);
          FileLock lock = file.tryLock()) {
        if (lock != null
            && !archives.stampHolds()
            && folder.toFile().getUsableSpace() > MIN_ROOM_BYTES) {
          work.run();
        }
      }
    } catch (IOException | UncheckedIOException | JudgeFaultException | IllegalStateException e) {
      // Without archives a command only starts slower.
    }
  }

  private void buildAlone(Class<?> rehearsal) throws IOException {
    try {
      dropOldFolders();
      FileTree.delete(work);
      Files.createDirectory(work);
      String jar = archives.jar().path().toString();
      rehearse(rehearsal, jar, name -> List.of("-XX:DumpLoadedClassList=" + list(name)));
      if (HAS_AOT_CACHE) {
        rehearse(rehearsal, jar, name -> List.of("-XX:AOTMode=record", configuration(name)));
      }
      listJdkClasses();
      List<String> names = List.of(COMPILER, JUDGE, PROGRAM);
      List<Subprocess> dumps = new ArrayList<>();
      for (String name : names) {
        dumps.add(dump(name, name.equals(PROGRAM) ? "" : jar));
      }
      for (int i = 0; i < names.size(); i++) {
        publish(names.get(i), succeeds(dumps.get(i)));
      }
      stamp();
    } finally {
      end();
    }
  }

  /**
   * {@code noting} gives the options with which the judge's JVM, or the compiler's, notes what it
   * uses.
   */
  private void rehearse(Class<?> rehearsal, String jar, Function<String, List<String>> noting)
      throws IOException {
    List<String> arguments = new ArrayList<>(noting.apply(JUDGE));
    arguments.addAll(Subprocess.QUICK_START);
    arguments.addAll(
        List.of(
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            jar,
            rehearsal.getName(),
            work.toString()));
    arguments.addAll(noting.apply(COMPILER));
    succeeds(java(arguments.toArray(String[]::new)));
  }

  private String configuration(String name) {
    return "-XX:AOTConfiguration=" + work.resolve(name + ".configuration");
  }

  private void listJdkClasses() throws IOException {
    Path all = list(JUDGE);
    List<String> lines = Files.exists(all) ? Files.readAllLines(all, ISO_8859_1) : List.of();
    Files.write(
        list(PROGRAM),
        lines.stream()
            .filter(
                line ->
                    line.matches(
                        "@lambda-form-invoker .*|@lambda-proxy (java|jdk|sun)/.*|(java|jdk|sun)/\\S*( id: \\d+)?"))
            .toList(),
        ISO_8859_1);
  }

  private Subprocess dump(String name, String classPath) throws IOException {
    if (HAS_AOT_CACHE && !name.equals(PROGRAM)) {
      return java(
          "-XX:AOTMode=create",
          "-XX:+UseSerialGC",
          configuration(name),
          "-XX:AOTCache=" + work.resolve(name),
          "-cp",
          classPath);
    }
    return java(
        "-Xshare:dump",
        "-XX:SharedClassListFile=" + list(name),
        "-XX:SharedArchiveFile=" + work.resolve(name),
        "-Djava.class.path=" + classPath);
  }

  private synchronized void publish(String name, boolean made) throws IOException {
    checkNotEnded();
    if (made) {
      Files.move(work.resolve(name), archives.archive(name), ATOMIC_MOVE);
    } else {
      Files.deleteIfExists(archives.archive(name));
    }
  }

  private synchronized void stamp() throws IOException {
    checkNotEnded();
    Files.writeString(archives.stampFile(), archives.stamp());
  }

  private synchronized Subprocess java(String... arguments) throws IOException {
    checkNotEnded();
    List<String> command = new ArrayList<>(List.of(Subprocess.java().toString()));
    command.addAll(List.of("-Xmx512m", "-XX:-UsePerfData", "-XX:+SuppressFatalErrorMessage"));
    command.addAll(Arrays.asList(arguments));
    Subprocess jvm = Subprocess.start(CommandSpec.of(command));
    started.add(jvm);
    return jvm;
  }

  /** A JVM that a signal ended, such as Ctrl-C, says nothing about what this JDK can do. */
  private static boolean succeeds(Subprocess jvm) throws IOException {
    if (!jvm.awaitExit(TIMEOUT_MILLIS) || jvm.process().exitValue() > 128) {
      throw new IOException("a JVM was stopped");
    }
    return jvm.process().exitValue() == 0;
  }

  private void checkNotEnded() throws IOException {
    if (ended) {
      throw new IOException("the command is ending");
    }
  }

  private synchronized void end() {
    if (ended) {
      return;
    }
    ended = true;
    // The rehearsal gets the chance to remove its own processes and files.
    started.forEach(jvm -> jvm.process().destroy());
    for (Subprocess jvm : started) {
      if (!jvm.awaitExit(2_000)) {
        jvm.process().destroyForcibly();
        jvm.awaitExit(2_000);
      }
    }
    FileTree.delete(work);
  }

  private void dropOldFolders() {
    File own = archives.folder().toFile();
    File[] others = own.getParentFile().listFiles(each -> !each.equals(own));
    Arrays.stream(others == null ? new File[0] : others)
        .sorted(Comparator.comparingLong(File::lastModified).reversed())
        .skip(KEPT_FOLDERS - 1)
        .forEach(old -> FileTree.delete(old.toPath()));
  }

  private Path list(String name) {
    return work.resolve(name + ".list");
  }
}
