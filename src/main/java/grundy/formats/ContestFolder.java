package grundy.formats;

import grundy.engine.build.Language;
import grundy.engine.build.Role;
import grundy.formats.files.ProblemFolder;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells a solution's own cases from the others', where one folder holds several problems and each
 * case is named after its source: A_1.in, a1.in or A/1.in for A.java.
 */
final class ContestFolder {
  /** These start the names of cases whatever the solution is called. */
  private static final Pattern COMMON =
      Pattern.compile(
          "(?i)in|i|o|out|(inp|outp)uts?|ans|(test|sample|example|case|secret)s?|data|stress|small|large");

  private static final Pattern PREFIX =
      Pattern.compile("(\\p{L}[\\p{L}\\p{N}]*)(?:[-_ ].*|\\.(?:in|ans|out)\\b.*)");
  private static final Pattern NUMBERED = Pattern.compile("(\\p{L}+)\\d+\\..*");

  private final ProblemFolder folder;
  private final List<String> files;
  private final Set<String> sources = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  ContestFolder(ProblemFolder folder, List<String> files) {
    this.folder = folder;
    this.files = files;
    for (String file : files) {
      if (!file.contains("/")
          && Language.isAnySource(file)
          && Stream.of(Role.values()).noneMatch(role -> role.isUsualName(file))) {
        sources.add(ProblemFolder.stemOf(file));
      }
    }
  }

  /**
   * The name that marks this solution's cases, if other problems have cases here too.
   *
   * @param path the solution's, without its ending: A, or A/Main
   */
  Optional<String> ownerFor(String path) {
    String solution = ProblemFolder.baseOf(path);
    sources.add(solution);
    Set<String> owners = owners();
    Optional<String> own =
        Stream.of(solution, path.split("/", -1)[0]).filter(owners::contains).findFirst();
    if (owners.size() > 1 && own.isPresent()) {
      return own;
    } else if (own.isEmpty() && areAllOfSources(owners, solution.length() == 1 ? 1 : 2)) {
      throw folder.refusal(
          "its cases are those of %s, and none is %s's; add %2$s_1.in and %2$s_1.ans, or name the solution for its problem"
              .formatted(listed(owners), solution));
    }
    return Optional.empty();
  }

  /** For a command that names no solution, and so would take all the cases for one problem's. */
  void checkIsOneProblem() {
    Set<String> owners = owners();
    if (areAllOfSources(owners, 2)) {
      throw folder.refusal(
          "it holds several problems, "
              + listed(owners)
              + "; grade one of their files, or give each a folder and name that");
    }
  }

  private Stream<String> inputs() {
    return files.stream().filter(CaseNames::mayBeInput);
  }

  private Set<String> owners() {
    Set<String> owners = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    inputs().forEach(input -> ownerOf(input).ifPresent(owners::add));
    return owners;
  }

  /**
   * Whether each case is named after a source that is here, of which there are enough. Beside a
   * Main, random.py and max.py are generators, and no problems.
   */
  private boolean areAllOfSources(Set<String> owners, int fewest) {
    boolean generators =
        (sources.contains("Main") || sources.contains("Solution"))
            && owners.stream().allMatch(name -> name.matches("\\p{Ll}{2}.*"));
    return owners.size() >= fewest
        && !generators
        && sources.containsAll(owners)
        && inputs().allMatch(input -> ownerOf(input).isPresent());
  }

  private static String listed(Set<String> owners) {
    return Words.abridge(String.join(", ", owners), 200);
  }

  /** All but the files of the other problems. */
  List<String> filesOf(String owner) {
    return files.stream()
        .filter(file -> ownerOf(file).filter(other -> !other.equalsIgnoreCase(owner)).isEmpty())
        .toList();
  }

  /** A source's name, or one that could be: a letter, or a word with a capital. */
  private Optional<String> ownerOf(String file) {
    List<String> names = new ArrayList<>(List.of(ProblemFolder.parentOf(file).split("/", -1)));
    for (Pattern start : List.of(PREFIX, NUMBERED)) {
      Matcher named = start.matcher(ProblemFolder.baseOf(file));
      names.add(named.matches() ? named.group(1) : "");
    }
    names.removeIf(name -> name.isEmpty() || COMMON.matcher(name).matches());
    return names.stream()
        .filter(sources::contains)
        .findFirst()
        .or(
            () ->
                names.stream()
                    .filter(
                        name ->
                            name.matches("\\p{L}|\\p{Lu}\\d?|\\p{Lu}\\p{L}*")
                                && !name.matches("(?i)sample.*"))
                    .findFirst());
  }
}
