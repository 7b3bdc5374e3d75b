package grundy.web.site;

import grundy.io.Digest;
import grundy.io.Reasons;
import grundy.io.archive.JunkFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Tells that files have changed, without reading them. */
public final class FileStamp {
  private FileStamp() {}

  /** Differs once a file at or under one of the paths is added, removed, moved or written. */
  public static String of(List<Path> paths) {
    StringBuilder stamp = new StringBuilder();
    for (Path path : paths) {
      try {
        add(path.toRealPath(), stamp);
      } catch (IOException | UncheckedIOException e) {
        stamp.append(Reasons.of(e));
      }
    }
    return new Digest().add(stamp.toString()).hex();
  }

  private static void add(Path path, StringBuilder stamp) throws IOException {
    if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      // A copy can keep a file's size and its time of writing, but not its ctime.
      boolean unix = path.getFileSystem().supportedFileAttributeViews().contains("unix");
      String wanted = unix ? "unix:size,lastModifiedTime,ctime" : "size,lastModifiedTime";
      stamp
          .append(path)
          .append(new TreeMap<>(Files.readAttributes(path, wanted, LinkOption.NOFOLLOW_LINKS)));
      return;
    }
    try (Stream<Path> children = Files.list(path)) {
      for (Path child : children.sorted().toList()) {
        if (!JunkFiles.is(child.getFileName().toString()) || !Files.isDirectory(child)) {
          add(child, stamp);
        }
      }
    }
  }
}
