package grundy.classroom.copies;

import grundy.engine.compile.SourceFile;
import grundy.games.Catalog;
import grundy.games.course.Starter;
import grundy.io.Visible;
import grundy.io.Words;
import grundy.problem.Problem;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * The clusters of similar programs in an assignment, for the JSON and for the template {@code
 * batch/copies}.
 */
public record Copies(List<Group> groups) {
  /** So many pairs are shown side by side for each problem. The rest are only named. */
  private static final int MAX_SHOWN_PAIRS = 100;

  private static final int MAX_LINES = 600;
  private static final int MAX_COLUMNS = 200;

  /** An element of the JSON's {@code similar}. */
  public record Similar(String problem, List<String> people) {}

  /** A cluster. */
  public record Group(Similar similar, String title, String names, List<Comparison> pairs) {}

  record Comparison(int percent, List<Side> sides) {}

  record Side(String name, List<Line> lines) {}

  /** A file's name is a line without a number. */
  record Line(String number, String text, boolean matches) {}

  /**
   * Gives the files that count for a person and a problem, by their places; none if there are none.
   */
  public interface Programs {
    List<SourceFile> of(int person, int problem);
  }

  public static Copies find(List<Problem> problems, List<String> names, Programs programs) {
    List<Group> groups = new ArrayList<>();
    for (int at = 0; at < problems.size() && names.size() > 1; at++) {
      int place = at;
      Problem problem = problems.get(at);
      IntFunction<List<SourceFile>> programOf =
          person ->
              programs.of(person, place).stream()
                  .filter(file -> !problem.rules().includedSources().containsKey(file.name()))
                  .toList();
      CopySearch search = new CopySearch(names.size(), programOf, handedOut(problem));
      int room = MAX_SHOWN_PAIRS;
      for (CopySearch.Cluster cluster : search.clusters()) {
        List<String> people = cluster.people().stream().map(names::get).toList();
        List<Comparison> shown =
            cluster.pairs().stream()
                .limit(room)
                .map(
                    pair ->
                        new Comparison(
                            pair.percent(),
                            List.of(
                                side(names, programOf, search, pair.first(), pair.second()),
                                side(names, programOf, search, pair.second(), pair.first()))))
                .toList();
        room -= shown.size();
        groups.add(
            new Group(
                new Similar(problem.id(), people),
                problem.title(),
                String.join(", ", people),
                shown));
      }
    }
    return new Copies(groups);
  }

  private static List<SourceFile> handedOut(Problem problem) {
    Stream<String> starter =
        Catalog.all().stream()
            .filter(each -> problem.files().isEmpty() && each.id().equals(problem.id()))
            .map(each -> Starter.of(each).source());
    return Stream.concat(starter, problem.rules().includedSources().values().stream())
        .map(text -> new SourceFile("", text))
        .toList();
  }

  private static Side side(
      List<String> names,
      IntFunction<List<SourceFile>> programOf,
      CopySearch search,
      int person,
      int other) {
    List<Line> lines = new ArrayList<>();
    List<SourceFile> files = programOf.apply(person);
    for (int file = 0; file < files.size(); file++) {
      BitSet matching = search.matchingLines(person, file, other);
      List<String> text = files.get(file).text().lines().toList();
      lines.add(new Line("", Visible.line(files.get(file).name()), false));
      for (int number = 1; number <= text.size() && !matching.isEmpty(); number++) {
        lines.add(
            new Line(
                "" + number,
                Visible.text(Words.abridge(text.get(number - 1), MAX_COLUMNS)),
                matching.get(number)));
      }
    }
    if (lines.size() > MAX_LINES) {
      lines.subList(MAX_LINES, lines.size()).clear();
      lines.add(new Line("", "…", false));
    }
    return new Side(names.get(person), lines);
  }

  public List<Similar> similar() {
    return groups.stream().map(Group::similar).toList();
  }

  public boolean any() {
    return !groups.isEmpty();
  }
}
