package grundy.formats.kattis;

import grundy.engine.build.ProgramFiles;
import grundy.formats.files.ProblemFolder;
import grundy.io.Bytes;

/** Whose reading of a scored legacy package holds. The two give other scores for the same files. */
public enum Rulebook {
  KATTIS("Kattis's"),
  DOMJUDGE("DOMjudge's");

  private final String owner;

  Rulebook(String owner) {
    this.owner = owner;
  }

  /** DOMjudge's, if the package has its .ini file or a program that states its score for it. */
  public static Rulebook of(ProblemFolder folder) {
    boolean stated =
        folder.find(PackageSettings.INI).isPresent()
            || folder.filesUnder(Examples.HOME).stream()
                .anyMatch(
                    file ->
                        Examples.SCORE
                            .matcher(Bytes.of(folder.file(file)).head(ProgramFiles.LARGEST_SOURCE))
                            .find());
    return stated ? DOMJUDGE : KATTIS;
  }

  public String note() {
    return "It is scored by " + owner + " rules.";
  }
}
