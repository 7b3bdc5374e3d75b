package grundy.authoring;

import grundy.formats.FolderGroup;
import grundy.formats.FolderGroups;
import grundy.formats.OwnProblem;
import grundy.io.Bytes;
import grundy.io.FileTree;
import grundy.io.UnusableInputException;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Finds the group of each case that is written into a problem's own folder.
 *
 * @param named the group whose folder is written to, which must then hold every case
 */
public record GroupSorter(FolderGroups groups, Optional<FolderGroup> named) {
  /** Absent where the cases are in no group: outside the problem, or among its samples. */
  public static Optional<GroupSorter> of(OwnProblem problem, Path out) {
    if (problem.groups().all().isEmpty()) {
      return Optional.empty();
    }
    Path root = problem.folder().place("");
    Path target = FileTree.real(out.toAbsolutePath().normalize());
    if (!target.startsWith(root)) {
      return Optional.empty();
    }
    String inner = root.relativize(target).toString().replace(File.separatorChar, '/');
    Optional<FolderGroup> named =
        problem.groups().placeOf(inner + "/").map(FolderGroups.Place::group);
    return Optional.of(new GroupSorter(problem.groups(), named))
        .filter(unused -> !inner.matches("(?i)(.*/)?sample.*"));
  }

  /** What goes before the names of the case's files: "small/", or nothing in a group's folder. */
  String prefix(String name, Bytes input) {
    FolderGroup group =
        named.or(() -> groups.holding(input)).orElse(groups.all().get(groups.all().size() - 1));
    group
        .check(input)
        .ifPresent(
            broken -> {
              throw new UnusableInputException(
                  "the input %s is outside %s (%s); generate other inputs, or widen a group"
                      .formatted(
                          name,
                          named.isPresent() ? "the group " + group.name() : "every group",
                          broken.text()));
            });
    return named.isPresent() ? "" : group.name() + "/";
  }
}
