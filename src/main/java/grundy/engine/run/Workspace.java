package grundy.engine.run;

import grundy.engine.run.child.Protocol;
import grundy.io.Bytes;
import grundy.io.FileTree;
import grundy.io.Shutdown;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;

/**
 * The judge's one temporary folder, and every run in it. It kills and removes them all when it is
 * closed or the judge is interrupted. Only its owner may enter it, so what is inside can be open to
 * the unprivileged user that runs the sandbox.
 */
final class Workspace implements AutoCloseable {
  static final String ARCHIVE_FILE = "classes.jsa";

  private static final String PREFIX = "grundy-run-";

  /** The path of a Unix socket holds about a hundred bytes, and ours adds some fifty. */
  private static final int MAX_PARENT_LENGTH = 52;

  private static final long ABANDONED_MILLIS = 60_000;

  private static final long LOW_DISK_BYTES = 256 << 10;

  /** Something that makes a file or a process. */
  interface Step<T> {
    T run() throws IOException;
  }

  private final Path root;
  private final Path child;
  private final boolean archived;
  private final Set<RunFolder> runs = ConcurrentHashMap.newKeySet();
  private final AtomicLong timesFull = new AtomicLong();
  private final Thread onShutdown = new Thread(this::close, "grundy-cleanup");
  private int folders;
  private volatile boolean closed;

  Workspace(Path temporaryFolder, Optional<Path> classArchive) throws IOException {
    boolean tooLong = temporaryFolder.toUri().getRawPath().length() > MAX_PARENT_LENGTH;
    Path parent = tooLong && Files.isDirectory(Path.of("/tmp")) ? Path.of("/tmp") : temporaryFolder;
    root = createPrivateFolder(parent.toRealPath());
    child = root.resolve("child");
    try {
      copyChildClasses();
    } catch (IOException e) {
      close();
      throw e;
    }
    archived = classArchive.isPresent() && linkArchive(classArchive.get());
    try {
      Runtime.getRuntime().addShutdownHook(onShutdown);
    } catch (IllegalStateException shuttingDown) {
      close();
    }
  }

  RunFolder newRunFolder() throws IOException {
    return whileOpen(
        () -> {
          RunFolder run = new RunFolder(this, root.resolve("" + ++folders), child, archived);
          runs.add(run);
          return run;
        });
  }

  Path newToolFolder() throws IOException {
    return whileOpen(() -> Files.createDirectory(root.resolve("tool-" + ++folders)));
  }

  void forget(RunFolder run) {
    runs.remove(run);
  }

  /** Holds the lock that {@link #close} takes, so that no process or file appears after it. */
  synchronized <T> T whileOpen(Step<T> step) throws IOException {
    checkOpen();
    return step.run();
  }

  /** A run that closing cut short has no facts. */
  void checkOpen() {
    if (closed) {
      throw new CancellationException("the judge is shutting down");
    }
  }

  /**
   * Every run calls this while it runs and before its files go, so one that fills the disk for a
   * moment is noticed by all that ran beside it.
   */
  void checkDisk() {
    if (root.toFile().getUsableSpace() < LOW_DISK_BYTES) {
      timesFull.incrementAndGet();
    }
  }

  long timesFull() {
    return timesFull.get();
  }

  /** What a tool wrote, without the temporary folders in its paths. */
  String withoutFolders(String text) {
    return text.replaceAll(Pattern.quote(root.toString()) + "/(\\d+/scratch|tool-\\d+)/", "");
  }

  /** Lets one group pass through the folder, and says whether that worked. */
  boolean admitGroup(int group) {
    try {
      Files.setAttribute(root, "unix:gid", group);
      Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx--x---"));
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  /** Removes the folders of this user's judges that were killed before they could. */
  void sweepAbandoned() {
    String[] names = root.toFile().getParentFile().list();
    for (String name : names == null ? new String[0] : names) {
      if (name.startsWith(PREFIX) && isAbandoned(root.resolveSibling(name))) {
        FileTree.delete(root.resolveSibling(name));
      }
    }
  }

  private boolean isAbandoned(Path folder) {
    String name = folder.toFile().getName();
    try {
      long pid = Long.parseLong(name.substring(PREFIX.length(), name.lastIndexOf('-')));
      // The age spares a judge in another container, whose process cannot be seen from here.
      return System.currentTimeMillis() - folder.toFile().lastModified() > ABANDONED_MILLIS
          && ProcessHandle.of(pid).isEmpty()
          && Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(root));
    } catch (IOException | IndexOutOfBoundsException | NumberFormatException notOurs) {
      return false;
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    runs.forEach(RunFolder::close);
    FileTree.delete(root);
    Shutdown.removeHook(onShutdown);
  }

  /** Files.createTempDirectory would spend tens of milliseconds on seeding a SecureRandom. */
  private static Path createPrivateFolder(Path parent) throws IOException {
    boolean posix = parent.getFileSystem().supportedFileAttributeViews().contains("posix");
    while (true) {
      String random = Integer.toHexString(ThreadLocalRandom.current().nextInt());
      Path folder = parent.resolve(PREFIX + ProcessHandle.current().pid() + "-" + random);
      try {
        return posix
            ? Files.createDirectory(
                folder,
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
            : Files.createDirectory(folder);
      } catch (FileAlreadyExistsException taken) {
        // Another name will do.
      }
    }
  }

  /** The jar holds the answers, so the child gets its few classes and never the jar. */
  private void copyChildClasses() throws IOException {
    expose(Files.createDirectory(child));
    Path folder = child;
    for (String part : Protocol.class.getPackageName().split("\\.", -1)) {
      folder = folder.resolve(part);
      expose(Files.createDirectory(folder));
    }
    copyChildClasses(Protocol.childClasses());
  }

  void copyChildClasses(List<Class<?>> classes) throws IOException {
    for (Class<?> outer : classes) {
      for (Class<?> type : outer.getNestMembers()) {
        String name = type.getName().replace('.', '/') + ".class";
        expose(Files.write(child.resolve(name), Bytes.resource(name).all()));
      }
    }
  }

  /** Adds files to a folder that every JVM can read, and returns it. */
  Path installInChild(String folder, Map<String, Bytes> files) throws IOException {
    Path home = Files.createDirectories(child.resolve(folder));
    install(home, files);
    return home;
  }

  /** The cache may be out of the sandbox's reach. Without the archive a JVM only starts slower. */
  private boolean linkArchive(Path archive) {
    Path inside = child.resolve(ARCHIVE_FILE);
    try {
      try {
        Files.createLink(inside, archive);
      } catch (IOException | UnsupportedOperationException otherFileSystem) {
        Files.copy(archive, inside);
      }
      expose(inside);
      return true;
    } catch (IOException e) {
      FileTree.delete(inside);
      return false;
    }
  }

  /** Writes files into a folder, by relative name, for all to read and to run. */
  static void install(Path home, Map<String, Bytes> files) throws IOException {
    expose(home);
    for (Map.Entry<String, Bytes> file : files.entrySet()) {
      Path place = home.resolve(file.getKey());
      Files.createDirectories(place.getParent());
      // A tool may have left a link here.
      Files.deleteIfExists(place);
      try (InputStream in = file.getValue().open()) {
        Files.copy(in, place);
      }
      for (Path part = place; part != null && !part.equals(home); part = part.getParent()) {
        expose(part);
        part.toFile().setExecutable(true, false);
      }
    }
  }

  /** Makes a file or folder readable by all, whatever the user's umask. */
  static void expose(Path path) {
    File file = path.toFile();
    file.setReadable(true, false);
    if (file.isDirectory()) {
      file.setExecutable(true, false);
    }
  }

  static void exposeForWriting(Path path) {
    expose(path);
    path.toFile().setWritable(true, false);
  }
}
