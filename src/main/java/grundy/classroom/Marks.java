package grundy.classroom;

import grundy.classroom.copies.Copies;
import grundy.io.Words;
import grundy.view.html.Badge;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * How a class did.
 *
 * @param failures one for each problem, in which a person is their place in {@code all}
 * @param remarks what became of the gradebook and of earlier results, as sentences
 */
public record Marks(
    BatchSettings settings,
    List<MarkRow> all,
    List<CommonFailures<Integer>> failures,
    Copies copies,
    List<String> remarks) {

  /** The verdicts that occur for a problem, in their usual order. */
  public Map<Badge, Integer> counts(int problem) {
    Map<Badge, Integer> counts = new LinkedHashMap<>();
    inOrder(problem).forEach(mark -> counts.merge(mark.badge(), 1, Integer::sum));
    return counts;
  }

  /** A problem's marks, in the usual order of their verdicts. */
  List<Mark> inOrder(int problem) {
    return all.stream()
        .map(row -> row.marks().get(problem))
        .sorted(Comparator.comparingInt(Mark::rank))
        .toList();
  }

  /** The submissions, then {@code between}, then the problems, or a single problem's cases. */
  public String size(String between) {
    return Words.count(all.size(), "submission")
        + between
        + (settings.single()
            ? Words.count(settings.tasks().get(0).cases().size(), "case")
            : Words.count(settings.tasks().size(), "problem"));
  }

  public boolean any(Predicate<Mark> test) {
    return all.stream().flatMap(row -> row.marks().stream()).anyMatch(test);
  }
}
