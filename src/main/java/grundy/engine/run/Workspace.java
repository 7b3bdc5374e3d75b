package grundy.engine.run;

import grundy.engine.run.child.Protocol;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The judge's one temporary folder. Only its owner may enter it, so what is inside can be open to
 * the unprivileged user that runs the sandbox.
 */
final class Workspace implements AutoCloseable {
  static final String ARCHIVE_FILE = "classes.jsa";

  private static final String PREFIX = "grundy-run-";

  /** The path of a Unix socket holds about a hundred bytes, and ours adds some fifty. */
  private static final int LONGEST_PARENT = 52;

  private static final long ABANDONED_MILLIS = 60_000;

  private final Path root;
  private final Path child;
  private final boolean archived;
  private final AtomicInteger jvms = new AtomicInteger();

  Workspace(Path temporaryFolder, Optional<Path> classArchive) throws IOException {
    boolean tooLong = temporaryFolder.toUri().getRawPath().length() > LONGEST_PARENT;
    Path parent = tooLong && Files.isDirectory(Path.of("/tmp")) ? Path.of("/tmp") : temporaryFolder;
    root = createPrivateFolder(parent);
    child = root.resolve("child");
    try {
      copyChildClasses();
    } catch (IOException e) {
      close();
      throw e;
    }
    archived = classArchive.isPresent() && bringIn(classArchive.get());
  }

  JvmFolder newJvmFolder() throws IOException {
    return new JvmFolder(root.resolve(Integer.toString(jvms.incrementAndGet())), child, archived);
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
        delete(root.resolveSibling(name));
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
  public void close() {
    delete(root);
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
    Path folder = child;
    expose(Files.createDirectory(folder));
    for (String part : Protocol.class.getPackageName().split("\\.", -1)) {
      folder = folder.resolve(part);
      expose(Files.createDirectory(folder));
    }
    for (Class<?> outer : Protocol.childClasses()) {
      for (Class<?> type : outer.getNestMembers()) {
        String name = type.getName().replace('.', '/') + ".class";
        try (InputStream in = type.getResourceAsStream("/" + name)) {
          if (in == null) {
            throw new IOException(name + " is missing from Grundy's jar");
          }
          expose(Files.write(child.resolve(name), in.readAllBytes()));
        }
      }
    }
  }

  /** The cache may be out of the sandbox's reach. Without the archive a JVM only starts slower. */
  private boolean bringIn(Path archive) {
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
      delete(inside);
      return false;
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

  /** Deletes what it can of a tree, following no link, whatever permissions a program left. */
  static void delete(Path path) {
    File file = path.toFile();
    if (!file.delete() && Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      file.setReadable(true);
      file.setWritable(true);
      file.setExecutable(true);
      try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
        children.forEach(Workspace::delete);
      } catch (IOException | DirectoryIteratorException gone) {
        return;
      }
      file.delete();
    }
  }
}
