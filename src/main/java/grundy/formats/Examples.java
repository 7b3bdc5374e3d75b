package grundy.formats;

import static grundy.formats.ProblemFolder.baseOf;

import java.util.List;

/** The solutions that come with a package, each in a folder that names its verdict. */
final class Examples {
  private final ProblemFolder folder;
  private final Constants constants;
  private final String home;

  /** A problem without any has no {@code home}. */
  Examples(ProblemFolder folder, Constants constants, String home) {
    this.folder = folder;
    this.constants = constants;
    this.home = home;
  }

  /** The names of the folders, such as wrong_answer. */
  List<String> groups() {
    return home.isEmpty()
        ? List.of()
        : folder.children(home).stream()
            .filter(folder::isFolder)
            .map(name -> baseOf(name))
            .toList();
  }

  /** The sources and settings that lie beside the groups. */
  List<String> strays() {
    return home.isEmpty()
        ? List.of()
        : folder.children(home).stream()
            .filter(name -> name.endsWith(".java") || name.endsWith(".yaml"))
            .map(name -> baseOf(name))
            .toList();
  }

  /** The files and folders in a group, each of them one solution. */
  List<String> placesIn(String group) {
    return folder.children(home + "/" + group);
  }

  ProgramFiles read(String place) {
    return ProgramFiles.read(folder, place, constants);
  }
}
