package grundy.formats;

import static grundy.formats.ProblemFolder.join;
import static grundy.formats.ProblemFolder.parentOf;
import static grundy.formats.ProblemFolder.stemOf;

import grundy.problem.TestCase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The cases under a package's data folder, and the flags that each inherits. */
final class PackageCases {
  static final String SECRET = "data/secret";
  private static final String SAMPLE = "data/sample";

  /** Drafts of 2025-09 mixed the names of the two versions, so either is read in both. */
  private static final List<String> GROUP_FILES = List.of("test_group.yaml", "testdata.yaml");

  private static final List<String> FLAG_KEYS =
      List.of("output_validator_args", "output_validator_flags");

  private static final Set<String> KEYS =
      Set.of(
          "output_validator_args",
          "output_validator_flags",
          "input_validator_args",
          "input_validator_flags",
          "input_visualizer_args",
          "output_visualizer_args",
          "static_validator_args",
          "args",
          "description",
          "hint",
          "full_feedback",
          "on_reject",
          "grading",
          "grader_flags",
          "accept_score",
          "reject_score",
          "range",
          "scoring",
          "max_score",
          "score_aggregation",
          "static_validation_score",
          "require_pass");

  /** Beside the two groups, data holds only what tests the package's own validators. */
  private static final Pattern EXPECTED_IN_DATA =
      Pattern.compile("data/(sample|secret|invalid_\\w+|valid_\\w+|bad|fuzz|testing_tool_test)/.*");

  private final ProblemFolder folder;
  private final Consumer<String> notes;
  private final List<String> problemFlags;
  private final Constants constants;
  private final Map<String, List<String>> flagsByGroup = new HashMap<>();

  PackageCases(ProblemFolder folder, PackageSettings settings, Consumer<String> notes) {
    this.notes = notes;
    this.folder = folder;
    this.problemFlags = settings.flags();
    this.constants = settings.constants();
  }

  /** In judging order: samples first, and each group's cases and groups by name. */
  List<CaseFiles> find() {
    refuseStrayCases();
    List<CaseFiles> cases = new ArrayList<>();
    List<String> unanswered = new ArrayList<>();
    for (String group : List.of(SAMPLE, SECRET)) {
      for (String file : folder.filesUnder(group)) {
        String plain = ProblemFolder.plain(file);
        String stem = stemOf(file);
        Optional<String> answer =
            folder.find(stem + ".ans").filter(name -> stemOf(name).equals(stem));
        if (file.contains(".files/")) {
          throw folder.refusal(
              "cases with files of their own, such as " + file + ", are not supported");
        } else if (plain.endsWith(".in") && answer.isPresent()) {
          String name = stem.substring("data/".length());
          cases.add(
              new CaseFiles(
                  name,
                  group.equals(SAMPLE) ? TestCase.SAMPLE : parentOf(name),
                  file,
                  answer.get()));
        } else if (plain.endsWith(".in")) {
          unanswered.add(file);
        } else if (plain.endsWith(".ans") && folder.find(stem + ".in").isEmpty()) {
          notes.accept(folder.about(CaseFiles.unasked(file)));
        }
      }
    }
    if (!unanswered.isEmpty()) {
      String wanted = stemOf(unanswered.get(0)) + ".ans";
      throw folder.refusal(CaseFiles.unanswered(unanswered, wanted));
    } else if (cases.isEmpty()) {
      throw folder.refusal(
          "the package holds no cases; put NAME.in and NAME.ans in data/sample or data/secret");
    }
    // With the least character between the parts, names compare part by part.
    cases.sort(Comparator.comparing(each -> each.name().replace('/', '\0')));
    return cases;
  }

  /** Left out, they would let a wrong solution pass. */
  private void refuseStrayCases() {
    for (String file : folder.filesUnder("data")) {
      if (ProblemFolder.plain(file).endsWith(".in") && !EXPECTED_IN_DATA.matcher(file).matches()) {
        throw folder.refusal(
            "the input " + file + " is in neither data/sample nor data/secret; move it to one");
      }
    }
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
    settings.noteKeysOtherThan(KEYS, notes);
    if (!settings.words("args").orElse(List.of()).isEmpty()) {
      throw settings.refusal("args", "arguments for the submission are not supported");
    }
    return FLAG_KEYS.stream().flatMap(key -> settings.words(key).stream()).findFirst();
  }
}
