package grundy.classroom.roster;

import grundy.engine.compile.SourceFile;
import grundy.engine.match.ProblemNames;
import grundy.io.archive.JunkFiles;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Tells a folder of several people from one person's folder of several programs. */
final class Sections {
  private static final Pattern SECTION =
      Pattern.compile(
          "(?i)((mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?|morning|afternoon|evening)"
              + "([-_ ]?[\\d.:]*[-_ ]?([ap]m)?)"
              + "|(section|sec|class|cohort|period|tutorial|recitation)([-_ ].*|\\d+[a-z]?|[a-z])");

  /** Words of a project's folders, and of a person's drafts and tools. */
  private static final Set<String> NO_NAMES =
      Set.of(
          ("solution sol main src source test tests java lib util utils bin build out target app code"
                  + " old new final backup copy draft attempt try first second third last v version"
                  + " fixed brute naive slow fast gen generator scratch tmp temp earlier hw lab week")
              .split(" "));

  private final Predicate<String> isProblem;

  Sections(Predicate<String> isProblem) {
    this.isProblem = isProblem;
  }

  /**
   * Those of the entries that hold people. Either a folder's name says so, or every folder holds
   * several programs in files that are named for no class, and no two folders share such a name.
   */
  Set<Node> among(List<Node> entries) {
    List<Node> code = entries.stream().filter(Roster::mayHoldCode).toList();
    Set<String> seen = new HashSet<>();
    boolean allAlike =
        code.size() > 1
            && code.stream()
                .map(Sections::codeIn)
                .allMatch(
                    inside ->
                        inside.size() > 1
                            && inside.stream()
                                .allMatch(each -> isNamedForAuthor(each) && seen.add(each.stem())));
    Set<Node> found = new HashSet<>();
    for (Node entry : code) {
      if (allAlike || (SECTION.matcher(entry.name()).matches() && holdsPeople(codeIn(entry)))) {
        found.add(entry);
      }
    }
    return found;
  }

  private static List<Node> codeIn(Node entry) {
    return entry instanceof Node.Folder folder
        ? folder.children().get().stream()
            .filter(each -> !JunkFiles.is(each.name()) && Roster.mayHoldCode(each))
            .toList()
        : List.of();
  }

  private boolean holdsPeople(List<Node> inside) {
    long people = inside.stream().filter(each -> mayBeAName(each.stem(), isProblem)).count();
    boolean loneFolder = inside.size() == 1 && !inside.get(0).isJava();
    return 2 * people > inside.size() && (loneFolder || !OneProgram.isIn(inside));
  }

  /** Such as ann.java with a class Solution in it. */
  private boolean isNamedForAuthor(Node entry) {
    return entry.isJava()
        && mayBeAName(entry.stem(), isProblem)
        && !OneProgram.isIn(List.of(entry));
  }

  private static boolean mayBeAName(String stem, Predicate<String> isProblem) {
    List<String> words = ProblemNames.words(stem);
    return stem.length() > 1
        && !isProblem.test(stem)
        && words.stream().noneMatch(word -> NO_NAMES.contains(word) || isProblem.test(word));
  }

  /** The files or folders of one hand-in that each hold a program, if all might be people's. */
  static List<String> possiblePeople(List<SourceFile> files, Predicate<String> isProblem) {
    List<List<String>> paths =
        files.stream()
            .filter(file -> OneProgram.MAIN.matcher(file.text()).find())
            .map(file -> List.of(file.name().split("/", -1)))
            .toList();
    for (int depth = 0; paths.size() > 1; depth++) {
      int at = depth;
      List<String> parts =
          paths.stream().map(path -> path.get(Math.min(at, path.size() - 1))).distinct().toList();
      if (parts.size() > 1 || paths.stream().allMatch(path -> at >= path.size())) {
        List<String> names =
            parts.stream()
                .filter(part -> mayBeAName(FilenameUtils.getBaseName(part), isProblem))
                .toList();
        return 2 * names.size() > parts.size() ? names : List.of();
      }
    }
    return List.of();
  }
}
