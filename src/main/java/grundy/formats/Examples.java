package grundy.formats;

import java.util.List;

/** The solutions that come with a package, each in a folder that names its verdict. */
public final class Examples {
  private static final String HOME = "submissions";

  /** One solution, and the name of its folder, such as wrong_answer. */
  public record Example(String folder, ProgramFiles program) {
    public String name() {
      return folder + "/" + ProblemFolder.baseOf(program.place());
    }
  }

  private final ProblemFolder folder;
  private final Constants constants;

  Examples(ProblemFolder folder, Constants constants) {
    this.folder = folder;
    this.constants = constants;
  }

  public List<Example> all() {
    return folder.children(HOME).stream()
        .filter(folder::isFolder)
        .flatMap(place -> in(ProblemFolder.baseOf(place)).stream())
        .toList();
  }

  List<Example> in(String name) {
    return folder.children(HOME + "/" + name).stream()
        .map(place -> new Example(name, ProgramFiles.read(folder, place, constants)))
        .toList();
  }

  /** The sources and settings that lie beside the folders. */
  public List<String> strays() {
    return folder.children(HOME).stream()
        .filter(name -> name.endsWith(".java") || name.endsWith(".yaml"))
        .map(ProblemFolder::baseOf)
        .toList();
  }
}
