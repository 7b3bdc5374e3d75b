package grundy.formats;

import static grundy.formats.ProblemFolder.baseOf;

import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.engine.run.Tool;
import grundy.io.Bytes;
import grundy.io.CleanText;
import grundy.io.Digest;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.problem.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One of a package's programs: a file, or a folder of sources, or one with scripts.
 *
 * @param place where it is in the package
 * @param files by their names within the program
 */
public record ProgramFiles(String place, SortedMap<String, Bytes> files) {
  static final String BUILD = "build";
  static final String RUN = "run";

  /** A larger file is data, and holds no constants. */
  private static final int LARGEST_SOURCE = 1 << 20;

  private static final Pattern PYTHON_TEXT =
      Pattern.compile("(?s)\"\"\".*?\"\"\"|'''.*?'''|\"[^\"\n]*\"|'[^'\n]*'|#[^\n]*");
  private static final Pattern PYTHON_2_INTERPRETER = Pattern.compile("#!.*(python|pypy)2");
  private static final Pattern PRINT_STATEMENT =
      Pattern.compile("(?m)(^|[:;])[ \t]*print([ \t]+\\w|[ \t]*(\"|>>))");

  static ProgramFiles read(ProblemFolder folder, String place, Constants constants) {
    SortedMap<String, Bytes> files = new TreeMap<>();
    boolean several = folder.isFolder(place);
    List<String> top = several ? folder.children(place) : List.of();
    if (top.size() == 1
        && (folder.has(top.get(0) + "/" + RUN) || folder.has(top.get(0) + "/" + BUILD))) {
      // Drafts of 2025-09 kept the validator in a folder of its own, as legacy does.
      return read(folder, top.get(0), constants);
    }
    for (String name : several ? folder.filesUnder(place) : List.of(place)) {
      String inner = several ? name.substring(place.length() + 1) : baseOf(name);
      Path file = folder.file(name);
      // A script that was saved with CRLF would ask for the interpreter "/bin/sh\r".
      Bytes bytes =
          inner.equals(BUILD) || inner.equals(RUN)
              ? new CleanText(file, Encoding.DETECT)
              : Bytes.of(file);
      files.put(
          inner,
          file.toFile().length() > LARGEST_SOURCE
              ? bytes
              : Bytes.of(constants.fillIn(bytes.all())));
    }
    return new ProgramFiles(place, files);
  }

  /**
   * Makes it ready to run under these limits.
   *
   * @throws UnusableInputException with a clause, if this machine has no means to run it
   */
  Tool build(ToolBuilder builder, Limits limits)
      throws ToolBuilder.BuildFailure, IOException, InterruptedException {
    if (!hasScripts()
        && language().equals(Optional.of(Language.PYTHON))
        && sourcesIn(Language.PYTHON).stream().map(this::text).anyMatch(ProgramFiles::isPython2)) {
      throw new UnusableInputException(
          "is in Python 2, which Grundy does not run; convert it to Python 3");
    }
    return builder.build(this, limits);
  }

  /** Python 3 would fail on such a source, or divide in another way without a word. */
  static boolean isPython2(String source) {
    String code =
        PYTHON_TEXT.matcher(source).replaceAll(text -> text.group().startsWith("#") ? "" : "\"\"");
    return PYTHON_2_INTERPRETER.matcher(source).lookingAt()
        || PRINT_STATEMENT.matcher(code).find()
        || (!code.contains("NameError")
            && !code.contains("version_info")
            && Stream.of("raw_input", "xrange").anyMatch(name -> callsUndefined(code, name)));
  }

  private static boolean callsUndefined(String code, String name) {
    return Pattern.compile("(?<![\\w.])" + name + "\\(").matcher(code).find()
        && !Pattern.compile(name + "\\s*=|(def|import)\\b.*\\b" + name).matcher(code).find();
  }

  boolean hasScripts() {
    return files.containsKey(BUILD) || files.containsKey(RUN);
  }

  /** Where sources of several lie together, the compiled ones are the program. */
  Optional<Language> language() {
    return Arrays.stream(Language.values()).filter(each -> !sourcesIn(each).isEmpty()).findFirst();
  }

  public boolean isJava() {
    return !hasScripts() && !sourcesIn(Language.JAVA).isEmpty();
  }

  List<String> sourcesIn(Language language) {
    return files.keySet().stream().filter(language::isSource).toList();
  }

  public Submission asSubmission() {
    Map<String, byte[]> sources = new HashMap<>();
    files.forEach(
        (name, bytes) -> {
          if (Language.JAVA.isSource(name)) {
            sources.put(name, bytes.first(SubmissionReader.MAX_FILE_BYTES + 1));
          }
        });
    return SubmissionReader.of(sources, Encoding.DETECT);
  }

  void addTo(Digest digest) {
    files.forEach((name, bytes) -> digest.add(name).add(bytes));
  }

  String text(String source) {
    return Objects.requireNonNull(files.get(source)).head(LARGEST_SOURCE);
  }
}
