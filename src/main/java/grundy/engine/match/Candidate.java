package grundy.engine.match;

import static java.util.function.Predicate.not;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A file where a program might start, with the files that it needs. */
final class Candidate {
  private static final Pattern COPY =
      Pattern.compile("old|older|backup|backups|bak|copy|orig|previous|earlier");
  private static final Pattern BUILD = Pattern.compile("(?i)build|bin|out|target");

  private final Outline root;
  private final List<Outline> files = new ArrayList<>();
  private final boolean copy;

  private Candidate(Outline root, Map<String, List<Outline>> byType) {
    this.root = root;
    this.copy = looksLikeCopy(root);
    files.add(root);
    for (int next = 0; next < files.size(); next++) {
      Outline user = files.get(next);
      byType.forEach(
          (type, declaring) -> {
            if (user.words().contains(type)) {
              addNeeded(user, type, declaring);
            }
          });
    }
  }

  /**
   * One for each file, the likeliest first. An exact copy in a build folder or the like is none.
   */
  static List<Candidate> in(List<SourceFile> sources) {
    List<Outline> outlines = sources.stream().map(Outline::of).toList();
    Map<String, List<Outline>> byType = new TreeMap<>();
    for (Outline each : outlines) {
      each.types()
          .forEach(type -> byType.computeIfAbsent(type, unused -> new ArrayList<>()).add(each));
    }
    Set<List<String>> seen = new HashSet<>();
    return outlines.stream()
        .map(root -> new Candidate(root, byType))
        .sorted(
            Comparator.comparing(Candidate::isCopy)
                .thenComparing(each -> !each.hasUsualName())
                .thenComparing(each -> -each.files.size())
                .thenComparing(each -> !each.root.types().contains(each.root.stem()))
                .thenComparing(each -> each.root.folders().size())
                .thenComparing(Candidate::name, Comparator.reverseOrder()))
        .filter(each -> seen.add(each.texts()) || !each.copy)
        .toList();
  }

  List<String> texts() {
    return files.stream().map(file -> file.file().text()).toList();
  }

  /** Of several files that declare one class, the nearest is meant. */
  private void addNeeded(Outline user, String type, List<Outline> declaring) {
    if (user.types().contains(type)) {
      return;
    }
    declaring.stream()
        .filter(user::sees)
        .sorted(
            Comparator.<Outline, Boolean>comparing(each -> looksLikeCopy(each) != copy)
                .thenComparing(each -> -sharedFolders(each))
                .thenComparing(each -> each.folders().size())
                .thenComparing(each -> !each.stem().equals(type)))
        .forEachOrdered(
            each -> {
              if (files.stream().noneMatch(each::clashesWith)) {
                files.add(each);
              }
            });
  }

  private int sharedFolders(Outline other) {
    int differ = Arrays.mismatch(root.folders().toArray(), other.folders().toArray());
    return differ < 0 ? root.folders().size() : differ;
  }

  private static boolean looksLikeCopy(Outline file) {
    return file.stem().equals("tempCodeRunnerFile")
        || file.folders().stream().anyMatch(BUILD.asMatchPredicate())
        || ProblemNames.words(file.name()).stream().anyMatch(COPY.asMatchPredicate());
  }

  /** Whether its path says that it is an older copy, or lies in a build folder. */
  boolean isCopy() {
    return copy;
  }

  Outline root() {
    return root;
  }

  String name() {
    return root.name();
  }

  /** Such as Solution, Main or Task2. */
  boolean hasUsualName() {
    return !Collections.disjoint(ProblemNames.words(root.stem()), Set.of("solution", "main"))
        || ProblemNames.position(root.stem()) > 0;
  }

  boolean readsInput() {
    return root.hasMain() && files.stream().anyMatch(Outline::readsInput);
  }

  boolean declares(String method) {
    return files.stream().anyMatch(file -> file.methods().contains(method));
  }

  boolean needs(Candidate other) {
    return files.stream().anyMatch(file -> file.name().equals(other.name()));
  }

  /** The names of its file and classes, then of its package and folders from the innermost. */
  List<List<String>> names() {
    List<String> own = new ArrayList<>(root.types());
    own.add(root.stem());
    List<List<String>> names = new ArrayList<>(List.of(own, List.of(root.packageName())));
    root.folders().forEach(folder -> names.add(2, List.of(folder)));
    return names;
  }

  /** The problem's number in a name such as q2 or Task2; otherwise 0. */
  int position() {
    return names().stream()
        .flatMap(List::stream)
        .map(ProblemNames::position)
        .filter(number -> number > 0)
        .findFirst()
        .orElse(0);
  }

  /** This program alone, out of the whole that it was found in. */
  Submission cutFrom(Submission whole, List<String> notes) {
    return cut(whole, files, name(), notes);
  }

  List<Outline> files() {
    return files;
  }

  /** {@code user} names what needs the files, the first of which is where a program starts. */
  static Submission cut(Submission whole, List<Outline> files, String user, List<String> notes) {
    List<String> needed = files.stream().map(Outline::name).toList();
    List<String> leftOut =
        whole.files().stream().map(SourceFile::name).filter(not(needed::contains)).toList();
    List<String> adaptations = new ArrayList<>(whole.adaptations());
    adaptations.addAll(notes);
    if (!leftOut.isEmpty()) {
      String names = Words.abridge(String.join(", ", leftOut), 600);
      adaptations.add("Left out, as not needed by " + user + ": " + names + ".");
    }
    return new Submission(
        files.stream().map(Outline::file).toList(),
        adaptations,
        null,
        whole.encodingDoubt(),
        files.stream().skip(1).filter(Outline::hasMain).map(Outline::name).toList(),
        whole.resources());
  }
}
