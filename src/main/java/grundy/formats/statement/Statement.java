package grundy.formats.statement;

import grundy.formats.OwnProblem;
import grundy.formats.files.Constants;
import grundy.formats.files.ProblemFolder;
import grundy.formats.kattis.PackageSettings;
import grundy.io.UnusableInputException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a problem's folder offers a reader. All of it is untrusted.
 *
 * @param markdown empty if there is none; a LaTeX statement is turned into Markdown. It may hold
 *     {@link #SAMPLE_PLACE}s.
 * @param files the PDFs and pictures beside the statement, by their names
 */
public record Statement(String markdown, Map<String, Path> files) {
  /** Stands for the next sample, or for all that are left. */
  public static final Pattern SAMPLE_PLACE =
      Pattern.compile("\\{\\{(nextsample|remainingsamples)\\}\\}");

  private static final Pattern TEXT =
      Pattern.compile("(?i)(problem|statement|readme)(\\.[\\w-]+)?\\.(md|tex)");
  private static final Pattern PDF =
      Pattern.compile("(?i)(problem|statement|task)(\\.[\\w-]+)?\\.pdf");
  private static final Pattern PICTURE = Pattern.compile("(?i).*\\.(png|jpe?g|gif|webp)");

  /**
   * A README stands in for a statement only {@code withReadme}: it may hold notes for the staff.
   */
  public static Statement of(OwnProblem problem, boolean withReadme) {
    ProblemFolder folder = problem.folder();
    List<String> beside =
        Stream.of("statement", "problem_statement", "")
            .filter(folder::isFolder)
            .flatMap(place -> folder.children(place).stream())
            .filter(name -> !folder.isFolder(name) && (withReadme || !isReadme(name)))
            // A package's own README and pictures are notes for its authors, and may hold the
            // solution.
            .filter(
                name -> !problem.isPackage() || name.contains("/") || name.startsWith("problem."))
            .toList();

    String markdown =
        beside.stream()
            .filter(name -> TEXT.matcher(ProblemFolder.baseOf(name)).matches())
            .min(Comparator.comparingInt(Statement::rank))
            .map(name -> markdownOf(problem, name))
            .orElse("");
    // Any other file may give the solution away.
    Map<String, Path> files = new TreeMap<>();
    for (String name : beside) {
      String base = ProblemFolder.baseOf(name);
      if (PDF.matcher(base).matches()
          || base.equalsIgnoreCase(problem.judged().name() + ".pdf")
          || (PICTURE.matcher(base).matches() && markdown.contains(ProblemFolder.stemOf(base)))) {
        files.putIfAbsent(base, folder.file(name));
      }
    }
    return new Statement(markdown, files);
  }

  /** Whether a README is all that could be its text. */
  public static boolean isOnlyReadme(OwnProblem problem) {
    try {
      return of(problem, false).markdown().isEmpty() && !of(problem, true).markdown().isEmpty();
    } catch (UnusableInputException unreadable) {
      return false;
    }
  }

  private static String markdownOf(OwnProblem problem, String name) {
    Constants constants =
        problem.isPackage()
            ? new PackageSettings(problem.folder(), note -> {}).constants()
            : Constants.NONE;
    String text = problem.folder().text(name);
    if (!name.endsWith(".tex")) {
      return Latex.inMarkdown(constants.fillIn(text));
    }
    // Escaped braces outlast the conversion, and Markdown takes the backslashes off.
    return Latex.toMarkdown(
        constants
            .fillIn(text.replaceAll("\\\\constant\\{([\\w.]+)\\}", "{{$1}}"))
            .replaceAll("\\\\(nextsample|remainingsamples)\\b", "{{$1}}")
            .replaceAll(SAMPLE_PLACE.pattern(), "\\\\{\\\\{$1\\\\}\\\\}"));
  }

  private static boolean isReadme(String name) {
    return ProblemFolder.plain(ProblemFolder.baseOf(name)).startsWith("readme");
  }

  /** English first, then a statement that names no language, then any other, then a README. */
  private static int rank(String name) {
    String base = ProblemFolder.plain(ProblemFolder.baseOf(name));
    return isReadme(name)
        ? 3
        : base.contains(".en.") ? 0 : base.indexOf('.') == base.lastIndexOf('.') ? 1 : 2;
  }
}
