package grundy.authoring;

import grundy.io.Bytes;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.archive.JunkFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A small whole problem, for an author to change into their own. */
public final class ProblemStarter {
  private static final List<String> FILES =
      List.of(
          "statement.md",
          "grundy.yaml",
          "Reference.java",
          "sample1.ans",
          "sample1.in",
          "submissions/wrong_answer/SkipsLast.java");

  private ProblemStarter() {}

  /**
   * The folder must be new or empty, since its sample would join any cases that are there.
   *
   * @return the files, by their names in the folder
   */
  public static List<String> write(Path folder, String shownAs) {
    try {
      if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS) && !isEmptyFolder(folder)) {
        throw new UnusableInputException(
            shownAs + " already exists and was left as it is; name a new or empty folder");
      }
      for (String name : FILES) {
        CaseFolder.write(folder.resolve(name), Bytes.resource("grundy/authoring/starter/" + name));
      }
      return FILES;
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot write " + shownAs + ": " + Reasons.of(e) + "; name another place", e);
    }
  }

  private static boolean isEmptyFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return false;
    }
    try (Stream<Path> children = Files.list(folder)) {
      return children.allMatch(child -> JunkFiles.is(child.getFileName().toString()));
    }
  }
}
