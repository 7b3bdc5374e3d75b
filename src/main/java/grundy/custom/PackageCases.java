package grundy.custom;

import static grundy.custom.ProblemFolder.join;
import static grundy.custom.ProblemFolder.parentOf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The cases under a package's data folder, and the flags that each inherits. */
final class PackageCases {
  static final String SECRET = "data/secret";
  private static final String SAMPLE = "data/sample";

  /** Drafts of 2025-09 mixed the names of the two versions, so either is read in both. */
  private static final List<String> GROUP_FILES = List.of("test_group.yaml", "testdata.yaml");

  private static final List<String> FLAG_KEYS =
      List.of("output_validator_args", "output_validator_flags");

  private final ProblemFolder folder;
  private final List<String> problemFlags;
  private final Constants constants;
  private final Map<String, List<String>> flagsByGroup = new HashMap<>();

  PackageCases(ProblemFolder folder, PackageSettings settings) {
    this.folder = folder;
    this.problemFlags = settings.flags();
    this.constants = settings.constants();
  }

  /** In judging order: samples first, and each group's cases and groups by name. */
  List<CaseFiles> find(Consumer<String> notes) {
    List<CaseFiles> cases = new ArrayList<>();
    List<String> unanswered = new ArrayList<>();
    for (String group : List.of(SAMPLE, SECRET)) {
      for (String file : folder.filesUnder(group)) {
        String stem = file.substring(0, Math.max(0, file.lastIndexOf('.')));
        if (file.contains(".files/")) {
          throw folder.refusal(
              "cases with files of their own, such as " + file + ", are not supported");
        } else if (file.endsWith(".in") && folder.has(stem + ".ans")) {
          String name = stem.substring("data/".length());
          cases.add(new CaseFiles(name, group.equals(SAMPLE), file, stem + ".ans"));
        } else if (file.endsWith(".in")) {
          unanswered.add(file);
        } else if (file.endsWith(".ans") && !folder.has(stem + ".in")) {
          notes.accept(folder.about(CaseFiles.unasked(file)));
        }
      }
    }
    if (!unanswered.isEmpty()) {
      String wanted = unanswered.get(0).replaceFirst("in$", "ans");
      throw folder.refusal(CaseFiles.unanswered(unanswered, wanted));
    } else if (cases.isEmpty()) {
      throw folder.refusal(
          "the package holds no cases; put NAME.in and NAME.ans in data/sample or data/secret");
    }
    // With the least character between the parts, names compare part by part.
    cases.sort(Comparator.comparing(each -> each.name().replace('/', '\0')));
    return cases;
  }

  /** Those of problem.yaml, and then those of the case or else of the nearest group with any. */
  List<String> flagsOf(CaseFiles files) {
    String own = "data/" + files.name() + ".yaml";
    return afterProblemFlags(flagsIn(own).orElseGet(() -> inherited(parentOf(own))));
  }

  List<String> flagsOfGroup(String group) {
    return afterProblemFlags(inherited(group));
  }

  private List<String> afterProblemFlags(List<String> flags) {
    List<String> all = new ArrayList<>(problemFlags);
    all.addAll(flags);
    return List.copyOf(all);
  }

  private List<String> inherited(String group) {
    List<String> flags = group.isEmpty() ? List.of() : flagsByGroup.get(group);
    if (flags == null) {
      flags =
          GROUP_FILES.stream()
              .flatMap(file -> flagsIn(join(group, file)).stream())
              .findFirst()
              .orElseGet(() -> inherited(parentOf(group)));
      flagsByGroup.put(group, flags);
    }
    return flags;
  }

  private Optional<List<String>> flagsIn(String file) {
    Settings settings = Settings.read(folder, file, constants);
    if (!settings.words("args").orElse(List.of()).isEmpty()) {
      throw settings.refusal("args", "arguments for the submission are not supported");
    }
    return FLAG_KEYS.stream().flatMap(key -> settings.words(key).stream()).findFirst();
  }
}
