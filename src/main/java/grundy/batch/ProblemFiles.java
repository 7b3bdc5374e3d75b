package grundy.batch;

import grundy.archive.Litter;
import grundy.problem.Bytes;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of a user's problem that decide verdicts and are not cases. */
public final class ProblemFiles {
  private static final Pattern DECIDING =
      Pattern.compile("(.*/)?(output_validators?/.*|include/.*|[^/]*\\.yaml)");

  private ProblemFiles() {}

  /** Changes with a package's settings, validator or included files, or with any byte of a ZIP. */
  public static String fingerprint(Path problem) throws IOException {
    Fingerprint content = new Fingerprint();
    if (!Files.isDirectory(problem)) {
      return content.add(Bytes.of(problem)).finish();
    }
    Path root = problem.toRealPath();
    List<Path> files;
    try (Stream<Path> all = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      files = all.filter(Files::isRegularFile).sorted().toList();
    }
    for (Path file : files) {
      String name = root.relativize(file).toString().replace(File.separatorChar, '/');
      if (DECIDING.matcher(name).matches() && !Litter.is(name)) {
        content.add(name).add(Bytes.of(file));
      }
    }
    return content.finish();
  }
}
