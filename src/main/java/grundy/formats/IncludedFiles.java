package grundy.formats;

import static grundy.formats.ProblemFolder.baseOf;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.io.Digest;
import grundy.io.UnusableInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The sources that a package adds to every submission.
 *
 * @param files named by their place in the package, such as include/java/Main.java
 */
public record IncludedFiles(List<SourceFile> files) {
  public static final IncludedFiles NONE = new IncludedFiles(List.of());

  private static final Pattern NOT_FOR_JAVA =
      Pattern.compile("(?i).*(\\.(c|cc|cpp|cxx|h|hh|hpp|py|kt|md)|/readme[^/]*)");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");
  private static final Pattern MAIN_CLASS = Pattern.compile("\\bclass\\s+Main\\b");
  private static final Pattern MAIN_METHOD = Pattern.compile("\\bvoid\\s+main\\s*\\(");

  static IncludedFiles read(ProblemFolder folder, Constants constants) {
    List<SourceFile> files = new ArrayList<>();
    for (String name :
        folder.filesUnder(folder.has("include/java") ? "include/java" : "include/default")) {
      if (name.endsWith(".java")) {
        byte[] bytes = constants.fillIn(folder.read(name));
        try {
          files.addAll(SubmissionReader.of(Map.of(name, bytes)).files());
        } catch (UnusableInputException e) {
          throw folder.refusal(String.valueOf(e.getMessage()));
        }
      } else if (!NOT_FOR_JAVA.matcher(name).matches()) {
        throw folder.refusal(
            "included files other than Java sources, such as " + name + ", are not supported");
      }
    }
    return new IncludedFiles(List.copyOf(files));
  }

  /** An included file takes the place of a submitted one of its name, as the format says. */
  public Submission addTo(Submission submission) {
    if (files.isEmpty()) {
      return submission;
    }
    List<String> names = files.stream().map(SourceFile::name).toList();
    List<String> adaptations = new ArrayList<>(submission.adaptations());
    adaptations.add(
        "The problem adds its own "
            + String.join(", ", names)
            + driver().map(main -> "; the program starts in its " + main).orElse("")
            + ".");
    List<SourceFile> all = new ArrayList<>();
    for (SourceFile file : submission.files()) {
      if (names.stream().anyMatch(name -> baseOf(name).equals(firstName(file)))) {
        adaptations.add(file.name() + " was replaced by the problem's file of that name.");
      } else {
        all.add(file);
      }
    }
    all.addAll(files);
    List<Submission> otherReadings = submission.otherReadings().stream().map(this::addTo).toList();
    return new Submission(all, adaptations, submission.neighbourhood(), otherReadings);
  }

  /** Canvas makes Main-1.java of a second Main.java, and a browser makes Main (1).java. */
  private static String firstName(SourceFile file) {
    return baseOf(file.name()).replaceFirst("(-\\d+| ?\\(\\d+\\))+\\.java$", ".java");
  }

  /** For a reference, which may be written like a submission or as a whole program. */
  public Submission offerTo(Submission program) {
    if (files.isEmpty()) {
      return program;
    }
    Submission joined = addTo(program);
    List<Submission> readings = new ArrayList<>(joined.otherReadings());
    readings.add(program);
    readings.addAll(program.otherReadings());
    return new Submission(joined.files(), joined.adaptations(), joined.neighbourhood(), readings);
  }

  public boolean has(String name) {
    return files.stream().anyMatch(file -> file.name().equals(name));
  }

  void addTo(Digest digest) {
    files.forEach(file -> digest.add(file.name()).add(file.text()));
  }

  /** The class Main, if the package brings it: the program then starts there. */
  public Optional<String> driver() {
    return files.stream()
        .filter(file -> baseOf(file.name()).equals("Main.java"))
        .map(SourceFile::text)
        .filter(text -> MAIN_CLASS.matcher(text).find() && MAIN_METHOD.matcher(text).find())
        .findFirst()
        .map(
            text -> {
              Matcher declared = PACKAGE.matcher(text);
              return declared.find() ? declared.group(1) + ".Main" : "Main";
            });
  }
}
