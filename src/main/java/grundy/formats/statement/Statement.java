package grundy.formats.statement;

import grundy.formats.OwnProblem;
import grundy.formats.files.ProblemFolder;
import grundy.io.UnusableInputException;
import grundy.io.Visible;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;

/**
 * What a problem's folder offers a reader. All of it is untrusted. A file is named by its place in
 * the folder.
 *
 * @param file the text's; empty if there is none
 * @param markdown that text, or a LaTeX one turned into Markdown. It may hold {@link
 *     #SAMPLE_PLACE}s, and {@link Formulas#STAND_IN}s.
 * @param pictures by the address that the text gives them
 * @param documents the PDFs that are statements too
 */
public record Statement(
    String file,
    String markdown,
    List<Formulas.Formula> formulas,
    Map<String, String> pictures,
    List<String> documents) {
  public static final Statement NONE = new Statement("", "", List.of(), Map.of(), List.of());

  /** Stands for the next sample, or for all that are left. */
  public static final Pattern SAMPLE_PLACE =
      Pattern.compile("\\{\\{(nextsample|remainingsamples)\\}\\}");

  public static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
  public static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();

  private static final Pattern TEXT =
      Pattern.compile("(?i)(problem|statement|readme)(\\.[\\w-]+)?\\.(md|tex)");
  private static final Pattern PDF =
      Pattern.compile("(?i)(problem|statement|task)(\\.[\\w-]+)?\\.pdf");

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
            // A package's own README is a note for its authors, and may hold the solution.
            .filter(
                name -> !problem.isPackage() || name.contains("/") || name.startsWith("problem."))
            .toList();
    // Any other PDF may give the solution away.
    List<String> documents =
        beside.stream()
            .filter(
                name ->
                    PDF.matcher(ProblemFolder.baseOf(name)).matches()
                        || ProblemFolder.baseOf(name)
                            .equalsIgnoreCase(problem.judged().name() + ".pdf"))
            .toList();
    return beside.stream()
        .filter(name -> TEXT.matcher(ProblemFolder.baseOf(name)).matches())
        .min(Comparator.comparingInt(Statement::rank))
        .map(name -> read(problem, name, documents))
        .orElse(new Statement("", "", List.of(), Map.of(), documents));
  }

  /** A built-in problem's. */
  public static Statement of(String markdown) {
    return new Statement("", markdown, List.of(), Map.of(), List.of());
  }

  /** Whether a README is all that could be its text. */
  public static boolean isOnlyReadme(OwnProblem problem) {
    try {
      return of(problem, false).markdown().isEmpty() && !of(problem, true).markdown().isEmpty();
    } catch (UnusableInputException unreadable) {
      return false;
    }
  }

  /** A text that was made from the Markdown, with its formulas spelt as wanted. */
  public String withFormulas(String text, Function<Formulas.Formula, String> spelling) {
    return Formulas.STAND_IN
        .matcher(text)
        .replaceAll(
            standIn -> {
              int number = Integer.parseInt(standIn.group(1));
              return number < formulas.size()
                  ? Matcher.quoteReplacement(spelling.apply(formulas.get(number)))
                  : "$0";
            });
  }

  /** That of a picture or a document. */
  public static String mediaType(String name) {
    String ending = FilenameUtils.getExtension(ProblemFolder.plain(name));
    return ending.equals("pdf")
        ? "application/pdf"
        : "image/" + ending.replace("jpg", "jpeg").replace("svg", "svg+xml");
  }

  /** With the package's constants filled in. */
  public static String textOf(OwnProblem problem, String name) {
    ProblemFolder folder = problem.folder();
    String text = Visible.text(folder.text(name));
    if (ProblemFolder.plain(name).endsWith(".tex")) {
      text =
          LatexSource.withInputs(
              text,
              input ->
                  Optional.of(ProblemFolder.join(ProblemFolder.parentOf(name), input))
                      .filter(
                          file ->
                              !input.startsWith("/") && !file.contains("..") && folder.has(file))
                      .map(file -> Visible.text(folder.text(file))));
    }
    return problem.isPackage()
        ? problem
            .packageSettings()
            .constants()
            .fillIn(text.replaceAll("\\\\constant\\{([\\w.]+)\\}", "{{$1}}"))
        : text;
  }

  public boolean offers(String name) {
    return documents.contains(name) || pictures.containsValue(name);
  }

  private static Statement read(OwnProblem problem, String name, List<String> documents) {
    String text = textOf(problem, name);
    Formulas formulas = new Formulas();
    String markdown =
        ProblemFolder.plain(name).endsWith(".tex")
            ? Latex.toMarkdown(text, formulas)
            : Pictures.respelt(formulas.takeOut(text, /* markdown= */ true));
    return new Statement(
        name,
        markdown,
        formulas.all(),
        Pictures.in(markdown, problem.folder(), ProblemFolder.parentOf(name)),
        documents);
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
