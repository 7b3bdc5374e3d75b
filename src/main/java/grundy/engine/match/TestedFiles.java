package grundy.engine.match;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.io.Words;
import grundy.problem.TestSuite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Cuts a hand-in down to the classes that a teacher's tests name, and the files that those need.
 */
final class TestedFiles {
  private TestedFiles() {}

  /** Without a program if the tests name none of its classes. */
  static ProgramFinder.Found in(Submission whole, TestSuite suite) {
    Set<String> named = new HashSet<>();
    Set<String> teachers = new HashSet<>();
    suite
        .sources()
        .forEach(
            (name, text) -> {
              // Strings too, since a test may find a class by reflection.
              Outline.IDENTIFIER.matcher(text).results().forEach(word -> named.add(word.group()));
              teachers.addAll(Outline.of(new SourceFile(name, text)).types());
            });
    named.removeAll(teachers);
    named.removeAll(Set.of("Test", "Assert", "Assertions"));
    List<Outline> chosen = new ArrayList<>();
    List<String> doubts = new ArrayList<>();
    Predicate<Outline> inNamedPackage =
        file -> named.containsAll(List.of(file.packageName().split("\\.", -1)));
    List<Candidate> candidates = new ArrayList<>(Candidate.in(whole.files()));
    // Of two classes of one name, that is meant which lies with the rest of the work.
    Map<List<String>, Long> namedByFolder =
        candidates.stream()
            .map(Candidate::root)
            .filter(file -> !Collections.disjoint(file.types(), named))
            .collect(Collectors.groupingBy(Outline::folders, Collectors.counting()));
    candidates.sort(
        Comparator.comparing(Candidate::isCopy)
            .thenComparing(each -> !inNamedPackage.test(each.root()))
            .thenComparing(each -> -namedByFolder.getOrDefault(each.root().folders(), 0L)));
    for (Candidate each : candidates) {
      Outline root = each.root();
      if (Collections.disjoint(root.types(), named) || chosen.contains(root)) {
        continue;
      }
      Optional<Outline> rival =
          chosen.stream()
              .filter(other -> !Collections.disjoint(other.types(), root.types()))
              // The tests may want two classes of one name, from packages that they name.
              .filter(other -> other.clashesWith(root) || !inNamedPackage.test(root))
              .findFirst();
      if (rival.isEmpty()) {
        each.files().stream()
            .filter(file -> chosen.stream().noneMatch(file::clashesWith))
            .forEach(chosen::add);
      } else if (!each.isCopy()
          && inNamedPackage.test(root) == inNamedPackage.test(rival.get())
          && !rival.get().file().text().equals(root.file().text())) {
        doubts.add(rival.get().name() + " was graded, but it could also be " + root.name() + ".");
      }
    }
    String guess =
        doubts.isEmpty()
            ? null
            : doubts.get(0)
                + (doubts.size() == 1
                    ? ""
                    : " So it is with " + Words.count(doubts.size() - 1, "more file") + ".");
    return new ProgramFinder.Found(
        chosen.isEmpty()
            ? null
            : Candidate.cut(whole, chosen, "the tests", Stream.ofNullable(guess).toList()),
        guess);
  }
}
