package grundy.formats;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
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
  private static final Pattern SHOWN =
      Pattern.compile("(?i).*\\.(png|jpe?g|gif|webp)|(problem|statement)(\\.[\\w-]+)?\\.pdf");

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
    Map<String, Path> files = new TreeMap<>();
    List<String> pdfs =
        beside.stream().filter(name -> name.toLowerCase(Locale.ROOT).endsWith(".pdf")).toList();
    for (String name : beside) {
      if (SHOWN.matcher(ProblemFolder.baseOf(name)).matches() || pdfs.equals(List.of(name))) {
        files.putIfAbsent(ProblemFolder.baseOf(name), folder.file(name));
      }
    }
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
