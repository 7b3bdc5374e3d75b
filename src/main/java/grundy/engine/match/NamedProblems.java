package grundy.engine.match;

import grundy.engine.compile.SourceFile;
import grundy.problem.Problem;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells which of the built-in problems a source says that it solves. */
public final class NamedProblems {
  private static final Pattern STARTERS_MARK = Pattern.compile("Solves the problem ([a-z-]+)\\.");

  private NamedProblems() {}

  /**
   * The starter's mark, HackerRank's method and the file's name each speak for some. These are the
   * problems on which they agree, or all of theirs if they disagree.
   */
  public static List<Problem> in(SourceFile file, List<Problem> problems) {
    Outline outline = Outline.of(file);
    Set<String> marked =
        STARTERS_MARK
            .matcher(file.text())
            .results()
            .map(mark -> mark.group(1))
            .collect(Collectors.toSet());
    Set<String> named = new ProblemNames(problems, List.of()).idsIn(List.of(outline.stem()));
    List<List<Problem>> signs =
        Stream.<Predicate<Problem>>of(
                problem -> marked.contains(problem.id()),
                problem ->
                    problem
                        .method()
                        .filter(form -> outline.methods().contains(form.name()))
                        .isPresent(),
                problem -> named.contains(problem.id()))
            .map(sign -> problems.stream().filter(sign).toList())
            .filter(some -> !some.isEmpty())
            .toList();
    List<Problem> any = signs.stream().flatMap(List::stream).distinct().toList();
    List<Problem> agreed =
        any.stream()
            .filter(problem -> signs.stream().allMatch(some -> some.contains(problem)))
            .toList();
    return agreed.isEmpty() ? any : agreed;
  }
}
