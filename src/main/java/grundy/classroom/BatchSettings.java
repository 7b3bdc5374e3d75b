package grundy.classroom;

import grundy.engine.judge.GradeOptions;
import grundy.engine.run.Confinement;
import grundy.io.Digest;
import grundy.io.Encoding;
import grundy.io.Shell;
import grundy.problem.Problem;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * What a whole class is graded under.
 *
 * @param problemWord names the problem in a command that a report shows
 * @param flags repeat the grading, but for the seed
 * @param version of Grundy
 * @param build whatever else decides a verdict; results of another build are not reused
 */
public record BatchSettings(
    Problem problem,
    GradeOptions options,
    Confinement confinement,
    boolean hideCases,
    Encoding encoding,
    String problemWord,
    List<String> flags,
    String version,
    String build) {

  /** All of these settings that can change a result. Hiding the cases changes only the reports. */
  String fingerprint() {
    return new Digest()
        .add(options.toString())
        .add(confinement.sandbox())
        .add(version)
        .add(build)
        .add(encoding.toString())
        .hex();
  }

  /** The command with which a person repeats the grading, in the folder of their files. */
  String command(Collection<String> files, boolean withSeed) {
    List<String> words = new ArrayList<>(List.of("grundy", "grade", problemWord));
    String file = files.size() == 1 ? files.iterator().next() : ".";
    words.add(file.startsWith("-") ? "./" + file : file);
    words.addAll(flags);
    if (withSeed && options.seed() != Problem.DEFAULT_SEED) {
      words.addAll(List.of("--seed", Long.toString(options.seed())));
    }
    return Shell.command(words);
  }
}
