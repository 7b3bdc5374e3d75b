package grundy.classroom.roster;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A folder on disk as nodes. Links are never followed. */
final class DiskTree {
  private final Predicate<Path> isOurs;

  /** Whatever {@code isOurs} holds for is not shown at all. */
  DiskTree(Predicate<Path> isOurs) {
    this.isOurs = isOurs;
  }

  List<Node> children(Path folder) {
    try (Stream<Path> paths = Files.list(folder)) {
      return paths.filter(isOurs.negate()).sorted().map(this::node).toList();
    } catch (IOException | UncheckedIOException e) {
      throw unreadable(folder, e);
    }
  }

  private Node node(Path path) {
    String name = Normalizer.normalize(String.valueOf(path.getFileName()), Normalizer.Form.NFC);
    try {
      BasicFileAttributes kind =
          Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
      if (kind.isSymbolicLink()) {
        return Node.Closed.link(name);
      } else if (kind.isOther()) {
        return new Node.Closed(name, "is not a regular file");
      } else if (kind.isRegularFile()) {
        return new Node.File(name, kind.size(), most -> read(path, most));
      }
      return Files.isReadable(path)
          ? new Node.Folder(name, () -> children(path))
          : new Node.Closed(name, "cannot be read: permission denied");
    } catch (IOException e) {
      return new Node.Closed(name, "cannot be read: " + Reasons.of(e));
    }
  }

  private static byte[] read(Path file, int most) {
    try (InputStream in = Files.newInputStream(file, NOFOLLOW_LINKS)) {
      return in.readNBytes(most + 1);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static UnusableInputException unreadable(Path path, Exception e) {
    return new UnusableInputException(
        "cannot read " + path.getFileName() + ": " + Reasons.of(e) + "; check its permissions", e);
  }
}
