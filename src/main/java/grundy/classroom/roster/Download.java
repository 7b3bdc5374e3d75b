package grundy.classroom.roster;

import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.archive.Zip;
import grundy.io.archive.ZipLimits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A class's submissions, in a folder or a ZIP. Its people can be read until it is closed. */
public final class Download implements AutoCloseable {
  private static final ZipLimits LIMITS = new ZipLimits(50_000, 1024);

  private final @Nullable Zip zip;
  private final List<Person> people;

  private Download(@Nullable Zip zip, List<Person> people, String shownName) {
    this.zip = zip;
    this.people = people;
    if (people.isEmpty()) {
      throw new UnusableInputException(
          shownName + " holds no submissions; name the folder or ZIP that has them");
    }
  }

  /**
   * Opens the folder or ZIP, and finds who is in it.
   *
   * @param isOurs tells the folders of results, which may lie among the submissions
   * @param isProblem tells the names of problems, such as q1, from those of people
   */
  public static Download open(
      Path path,
      String shownName,
      Predicate<Path> isOurs,
      Predicate<String> isProblem,
      Encoding encoding) {
    if (Files.isDirectory(path)) {
      List<Node> top = new DiskTree(isOurs).children(path);
      return new Download(null, Roster.of(top, encoding, isProblem), shownName);
    } else if (!Files.exists(path)) {
      throw new UnusableInputException(
          shownName + " does not exist; name the folder or ZIP that has the submissions");
    } else if (Files.isReadable(path)
        && !Zip.isZip(path)
        && !shownName.toLowerCase(Locale.ROOT).endsWith(".zip")) {
      throw new UnusableInputException(
          shownName
              + " is neither a folder nor a ZIP; unpack any other archive first, and use grundy"
              + " grade for one solution");
    }
    Zip zip = Zip.open(path, shownName, LIMITS, encoding);
    try {
      return new Download(zip, Roster.of(ZipTree.top(zip), encoding, isProblem), shownName);
    } catch (RuntimeException e) {
      zip.close();
      throw e;
    }
  }

  /** In the order of their names; at least one. */
  public List<Person> people() {
    return people;
  }

  @Override
  public void close() {
    if (zip != null) {
      zip.close();
    }
  }
}
