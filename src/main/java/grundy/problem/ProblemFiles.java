package grundy.problem;

import java.io.IOException;
import java.nio.file.Path;

/** The user's files that a problem was read from, which another machine needs to judge it. */
public interface ProblemFiles {
  /** That of the folder or archive. */
  String name();

  /** The ZIP holds one folder, with that name. The same files always give the same bytes. */
  void pack(Path zip) throws IOException;

  /** What a file of the folder is called in it. */
  String nameOf(Path file);
}
