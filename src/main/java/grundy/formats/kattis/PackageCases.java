package grundy.formats.kattis;

import static grundy.formats.files.ProblemFolder.join;
import static grundy.formats.files.ProblemFolder.parentOf;
import static grundy.formats.files.ProblemFolder.stemOf;

import grundy.formats.files.CaseFiles;
import grundy.formats.files.Constants;
import grundy.formats.files.ProblemFolder;
import grundy.formats.files.Settings;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.problem.CaseSetup;
import grundy.problem.TestCase;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The cases under a package's data folder, and the flags that each inherits. */
public final class PackageCases {
  private static final String SECRET = "data/secret";
  private static final String SAMPLE = "data/sample";

  /** Drafts of 2025-09 mixed the names of the two versions, so either is read in both. */
  private static final List<String> GROUP_FILES = List.of("test_group.yaml", "testdata.yaml");

  private static final List<String> FLAG_KEYS =
      List.of("output_validator_args", "output_validator_flags");

  private static final List<String> INPUT_FLAG_KEYS =
      List.of("input_validator_args", "input_validator_flags");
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
  private final Map<String, Settings> settingsByFile = new HashMap<>();

  public PackageCases(ProblemFolder folder, PackageSettings settings, Consumer<String> notes) {
    this.notes = notes;
    this.folder = folder;
    this.problemFlags = settings.flags();
    this.constants = settings.constants();
  }

  /** In judging order: samples first, and each group's cases and groups by name. */
  public List<CaseFiles> find() {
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
          continue;
        }
        if (plain.endsWith(".in") && answer.isPresent()) {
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

  /**
   * Refuses a scored group without cases, whose points no program could earn.
   *
   * @param everyFolder each folder is a group, as in legacy, and not only one with settings
   */
  public void refuseEmptyGroups(List<TestCase> cases, boolean everyFolder) {
    Set<String> filled = new HashSet<>();
    for (TestCase each : cases) {
      for (String name = parentOf(each.name()); !name.isEmpty(); name = parentOf(name)) {
        filled.add(name);
      }
    }
    Deque<String> groups = new ArrayDeque<>(List.of(TestCase.SECRET));
    while (!groups.isEmpty()) {
      String group = groups.remove();
      if (!filled.contains(group)) {
        throw folder.refusal(
            "the group "
                + group
                + " has no cases, so no program could earn its points; put cases in data/"
                + group
                + (group.equals(TestCase.SECRET) ? "" : ", or remove that folder"));
      }
      folder.children("data/" + group).stream()
          .filter(child -> folder.isFolder(child) && !child.endsWith(".files"))
          .map(child -> child.substring("data/".length()))
          .filter(name -> everyFolder || hasSettings(name))
          .forEach(groups::add);
    }
  }

  /** Those of problem.yaml, and then those of the case or else of the nearest group with any. */
  public List<String> flagsOf(String caseOrGroup) {
    List<String> flags = new ArrayList<>(problemFlags);
    Settings nearest = settingsWith(caseOrGroup, FLAG_KEYS);
    // Legacy also allows a map of a validator's name and its flags.
    FLAG_KEYS.stream()
        .flatMap(
            key ->
                (nearest.isMap(key) ? nearest.map(key).words("flags") : nearest.words(key))
                    .stream())
        .findFirst()
        .ifPresent(flags::addAll);
    return List.copyOf(flags);
  }

  /** What one input validator is given for a case, before the case's own arguments. */
  public List<String> inputFlagsOf(String name, String validator) {
    Settings nearest = settingsWith(name, INPUT_FLAG_KEYS);
    String key = INPUT_FLAG_KEYS.get(nearest.keys().contains(INPUT_FLAG_KEYS.get(0)) ? 0 : 1);
    if (!nearest.isMap(key)) {
      return nearest.words(key).orElse(List.of());
    }
    // Legacy has the two keys name and flags, and 2025-09 a key for each validator.
    Settings map = nearest.map(key);
    return Stream.of(validator, stemOf(validator))
        .flatMap(
            own -> map.words(map.text("name").equals(Optional.of(own)) ? "flags" : own).stream())
        .findFirst()
        .orElse(List.of());
  }

  /** The case's arguments, and its files on top of those that the package gives every case. */
  public CaseSetup setupOf(String name, CaseSetup usual, Digest digest) {
    List<String> arguments = settingsWith(name, "args").words("args").orElse(List.of());
    Map<String, Bytes> all = new TreeMap<>(usual.files());
    String home = "data/" + name + ".files";
    for (String file : folder.filesUnder(home)) {
      all.put(file.substring(home.length() + 1), Bytes.of(folder.file(file)));
      digest.add(file).add(folder.checksum(file));
    }
    arguments.forEach(digest::add);
    return usual.with(arguments, all);
  }

  /** The settings of a case or group, or of the nearest group above it, that have this key. */
  public Settings settingsWith(String name, String key) {
    return settingsWith(name, List.of(key));
  }

  private Settings settingsWith(String name, List<String> keys) {
    Settings own = settingsOf(name);
    return name.isEmpty() || keys.stream().anyMatch(own.keys()::contains)
        ? own
        : settingsWith(parentOf(name), keys);
  }

  /** The own settings of a case or group, by its name under data; "" is data itself. */
  Settings settingsOf(String name) {
    return settingsByFile.computeIfAbsent(
        settingsFile(name),
        file -> {
          Settings settings = Settings.read(folder, file, constants);
          settings.noteKeysOtherThan(KEYS, notes);
          return settings;
        });
  }

  boolean hasSettings(String name) {
    return folder.find(settingsFile(name)).isPresent();
  }

  /** Every file of settings that has been read, since they decide the score. */
  public void addSettingsTo(Digest digest) {
    new TreeSet<>(settingsByFile.keySet())
        .forEach(
            file ->
                folder.find(file).ifPresent(found -> digest.add(file).add(folder.checksum(found))));
  }

  private String settingsFile(String name) {
    String place = name.isEmpty() ? "data" : "data/" + name;
    return GROUP_FILES.stream()
        .map(file -> join(place, file))
        .filter(file -> folder.find(file).isPresent())
        .findFirst()
        .orElse(place + ".yaml");
  }
}
