package grundy.engine.match;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.io.Words;
import grundy.problem.TestSuite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Cuts a hand-in down to the classes that a teacher's tests name, and the files that those need.
 */
final class TestedFiles {
  private final Set<String> named = new HashSet<>();
  private final List<Outline> teachers = new ArrayList<>();

  /** By package. Finding out reads all the tests, and sorting asks many times. */
  private final Map<String, Boolean> inSight = new HashMap<>();

  private TestedFiles(TestSuite suite) {
    suite.sources().forEach((name, text) -> teachers.add(Outline.of(new SourceFile(name, text))));
    // Strings too, since a test may find a class by reflection.
    for (String text : suite.sources().values()) {
      Outline.IDENTIFIER.matcher(text).results().forEach(word -> named.add(word.group()));
    }
    teachers.forEach(test -> named.removeAll(test.types()));
    named.removeAll(Set.of("Test", "Assert", "Assertions"));
  }

  /** Without a program if the tests name none of its classes. */
  static ProgramFinder.Found in(Submission whole, TestSuite suite) {
    return new TestedFiles(suite).choose(whole);
  }

  private ProgramFinder.Found choose(Submission whole) {
    List<Outline> chosen = new ArrayList<>();
    List<String> doubts = new ArrayList<>();
    for (Candidate each : likeliestFirst(whole)) {
      Outline root = each.root();
      if (chosen.contains(root)) {
        continue;
      }
      Optional<Outline> rival = chosen.stream().filter(other -> areRivals(root, other)).findFirst();
      if (rival.isEmpty()) {
        each.files().stream()
            .filter(file -> chosen.stream().noneMatch(file::clashesWith))
            .forEach(chosen::add);
      } else if (!each.isCopy()
          && (isInSight(root) || !isInSight(rival.get()))
          && !rival.get().file().text().equals(root.file().text())) {
        doubts.add(rival.get().name() + " was graded, but it could also be " + root.name() + ".");
      }
    }
    String guess = doubts.isEmpty() ? null : inOne(doubts);
    return new ProgramFinder.Found(
        chosen.isEmpty()
            ? null
            : Candidate.cut(whole, chosen, "the tests", Stream.ofNullable(guess).toList()),
        guess);
  }

  /**
   * A file in the tests' package comes first. The unnamed package says less, since an IDE's own
   * Main is there too, so then the file that lies with the rest of the work does.
   */
  private List<Candidate> likeliestFirst(Submission whole) {
    List<Candidate> candidates = new ArrayList<>(Candidate.in(whole.files()));
    candidates.removeIf(each -> Collections.disjoint(each.root().types(), named));
    Map<List<String>, Long> byFolder =
        candidates.stream()
            .collect(Collectors.groupingBy(each -> each.root().folders(), Collectors.counting()));
    candidates.sort(
        Comparator.comparing(Candidate::isCopy)
            .thenComparing(each -> !isInSight(each.root()) || each.root().packageName().isEmpty())
            .thenComparing(each -> -byFolder.getOrDefault(each.root().folders(), 0L))
            .thenComparing(each -> !isInSight(each.root())));
    return candidates;
  }

  /** The tests may want two classes of one name, from packages that they both see. */
  private boolean areRivals(Outline one, Outline other) {
    return one.clashesWith(other)
        || (!Collections.disjoint(one.types(), other.types())
            && !(isInSight(one) && isInSight(other)));
  }

  private boolean isInSight(Outline file) {
    return inSight.computeIfAbsent(file.packageName(), this::isSeenByATest);
  }

  private boolean isSeenByATest(String packageName) {
    Pattern qualifier = Pattern.compile("\\b" + Pattern.quote(packageName) + "\\.(\\*|\\p{Lu})");
    return teachers.stream()
        .anyMatch(
            test ->
                test.packageName().equals(packageName)
                    || (!packageName.isEmpty() && qualifier.matcher(test.file().text()).find()));
  }

  private static String inOne(List<String> doubts) {
    return doubts.size() == 1
        ? doubts.get(0)
        : doubts.get(0) + " So it is with " + Words.count(doubts.size() - 1, "more file") + ".";
  }
}
