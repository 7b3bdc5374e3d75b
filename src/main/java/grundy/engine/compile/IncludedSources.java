package grundy.engine.compile;

import grundy.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * Compiles a program with the sources that its problem adds, as a package's include folder does.
 */
public final class IncludedSources {

  private static final Pattern MAIN_CLASS = Pattern.compile("\\bclass\\s+Main\\b");
  private static final Pattern MAIN_METHOD = Pattern.compile("\\bvoid\\s+main\\s*\\(");

  private final Problem problem;
  private final Map<String, String> sources;
  private final List<String> forbidden;

  /** For the author's own programs, which may use anything. */
  public IncludedSources(Problem problem) {
    this(problem, List.of());
  }

  public IncludedSources(Problem problem, List<String> forbidden) {
    this.forbidden = forbidden;
    this.problem = problem;
    this.sources = problem.rules().includedSources();
  }

  /** Unless a main class is named, the program starts in the problem's Main, if it brings one. */
  public Compilation compileWith(
      SourceCompiler compiler,
      Submission submission,
      @Nullable String mainClass,
      @Nullable String method)
      throws InterruptedException {
    String main = mainClass == null ? driver().orElse(null) : mainClass;
    return compiler.compile(
        sources.isEmpty() ? submission : addTo(submission),
        new EntryChoice(main, method, problem.method().orElse(null), forbidden),
        problem.rules().compileLimits());
  }

  /** An included file takes the place of a submitted one of its name, as the format says. */
  private Submission addTo(Submission submission) {
    List<String> adaptations = new ArrayList<>(submission.adaptations());
    adaptations.add(
        "The problem adds its own "
            + String.join(", ", sources.keySet())
            + driver().map(main -> "; the program starts in its " + main).orElse("")
            + ".");
    List<SourceFile> all = new ArrayList<>();
    for (SourceFile file : submission.files()) {
      if (sources.keySet().stream()
          .anyMatch(name -> FilenameUtils.getName(name).equals(firstName(file)))) {
        adaptations.add(file.name() + " was replaced by the problem's file of that name.");
      } else {
        all.add(file);
      }
    }
    sources.forEach((name, text) -> all.add(new SourceFile(name, text)));
    return submission.with(all, adaptations);
  }

  /** Canvas makes Main-1.java of a second Main.java, and a browser makes Main (1).java. */
  private static String firstName(SourceFile file) {
    return FilenameUtils.getName(file.name())
        .replaceFirst("(-\\d+| ?\\(\\d+\\))+\\.java$", ".java");
  }

  private Optional<String> driver() {
    for (Map.Entry<String, String> source : sources.entrySet()) {
      String text = source.getValue();
      if (source.getKey().endsWith("/Main.java")
          && MAIN_CLASS.matcher(text).find()
          && MAIN_METHOD.matcher(text).find()) {
        return Optional.of(DataFiles.packageFolder(text).replace('/', '.') + "Main");
      }
    }
    return Optional.empty();
  }
}
