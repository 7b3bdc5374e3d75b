package grundy.engine.build;

import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.Encoding;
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
  public static final String BUILD = "build";
  public static final String RUN = "run";

  /** A larger file is data, and holds no constants. */
  public static final int LARGEST_SOURCE = 1 << 20;

  private static final Pattern PYTHON_TEXT =
      Pattern.compile("(?s)\"\"\".*?\"\"\"|'''.*?'''|\"[^\"\n]*\"|'[^'\n]*'|#[^\n]*");
  private static final Pattern PYTHON_2_INTERPRETER = Pattern.compile("#!.*(python|pypy)2");
  private static final Pattern PRINT_STATEMENT =
      Pattern.compile("(?m)(^|[:;])[ \t]*print([ \t]+\\w|[ \t]*(\"|>>))");

  /** Python 3 would fail on such a source, or divide in another way without a word. */
  public static boolean isPython2(String source) {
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

  /** With data files in its folder, unless it has its own of those names. */
  public ProgramFiles beside(Map<String, Bytes> data) {
    TreeMap<String, Bytes> all = new TreeMap<>(data);
    all.putAll(files);
    return new ProgramFiles(place, all);
  }

  public boolean hasScripts() {
    return files.containsKey(BUILD) || files.containsKey(RUN);
  }

  /** Where sources of several lie together, the compiled ones are the program. */
  public Optional<Language> language() {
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

  public void addTo(Digest digest) {
    files.forEach((name, bytes) -> digest.add(name).add(bytes));
  }

  public String text(String source) {
    return Objects.requireNonNull(files.get(source)).head(LARGEST_SOURCE);
  }
}
