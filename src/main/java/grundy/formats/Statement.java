package grundy.formats;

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
 * @param markdown empty if there is none; a LaTeX statement is turned into Markdown
 * @param files the PDFs and pictures beside the statement, by their names
 * @param conversations the logs of an interactive problem's samples
 */
public record Statement(String markdown, Map<String, Path> files, List<String> conversations) {
  private static final Pattern TEXT =
      Pattern.compile("(?i)(problem|statement|readme)(\\.[\\w-]+)?\\.(md|tex)");
  private static final Pattern PDF =
      Pattern.compile("(?i)(problem|statement|task)(\\.[\\w-]+)?\\.pdf");
  private static final Pattern PICTURE = Pattern.compile("(?i).*\\.(png|jpe?g|gif|webp)");

  public static Statement of(OwnProblem problem) {
    ProblemFolder folder = problem.folder();
    List<String> beside =
        Stream.of("statement", "problem_statement", "")
            .filter(folder::isFolder)
            .flatMap(place -> folder.children(place).stream())
            .filter(name -> !folder.isFolder(name))
            // A package's own README and pictures are notes for its authors, and may hold the
            // solution.
            .filter(
                name -> !problem.isPackage() || name.contains("/") || name.startsWith("problem."))
            .toList();

    String markdown =
        beside.stream()
            .filter(name -> TEXT.matcher(ProblemFolder.baseOf(name)).matches())
            .min(Comparator.comparingInt(Statement::rank))
            .map(
                name ->
                    name.endsWith(".tex")
                        ? Latex.toMarkdown(folder.text(name))
                        : Latex.inMarkdown(folder.text(name)))
            .orElse("");
    // Any other file may give the solution away.
    Map<String, Path> files = new TreeMap<>();
    for (String name : beside) {
      String base = ProblemFolder.baseOf(name);
      if (PDF.matcher(base).matches()
          || base.equalsIgnoreCase(problem.name() + ".pdf")
          || (PICTURE.matcher(base).matches() && markdown.contains(ProblemFolder.stemOf(base)))) {
        files.putIfAbsent(base, folder.file(name));
      }
    }
    List<String> conversations =
        folder.children("data/sample").stream()
            .filter(name -> name.endsWith(".interaction"))
            .map(folder::text)
            .toList();
    return new Statement(markdown, files, conversations);
  }

  /** English first, then a statement that names no language, then any other, then a README. */
  private static int rank(String name) {
    String base = ProblemFolder.plain(ProblemFolder.baseOf(name));
    return base.startsWith("readme")
        ? 3
        : base.contains(".en.") ? 0 : base.indexOf('.') == base.lastIndexOf('.') ? 1 : 2;
  }
}
