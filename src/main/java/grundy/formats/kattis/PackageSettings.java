package grundy.formats.kattis;

import static grundy.formats.files.ProblemFolder.join;

import grundy.formats.files.Constants;
import grundy.formats.files.ProblemFolder;
import grundy.formats.files.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What a package says of itself, in problem.yaml and in DOMjudge's domjudge-problem.ini. */
public final class PackageSettings {
  static final String INI = "domjudge-problem.ini";
  public static final List<String> FILES = List.of("problem.yaml", "problem.yml", INI);

  private static final String VERSION = "problem_format_version";
  private static final String WRITING = "allow_file_writing";
  private static final Set<String> LEGACY = Set.of("legacy", "legacy-icpc");
  private static final Set<String> CURRENT =
      Set.of("2025-09", "2025-09-draft", "2023-07", "2023-07-draft");
  private static final Set<String> KINDS =
      Set.of("pass-fail", "scoring", "interactive", "multi-pass", "multipass", "submit-answer");
  private static final Set<String> VALIDATIONS =
      Set.of("default", "custom", "score", "interactive", "multi-pass", "multipass");
  private static final Set<String> KEYS =
      Set.of(
          VERSION,
          "type",
          "name",
          "uuid",
          "version",
          "author",
          "credits",
          "source",
          "source_url",
          "license",
          "rights_owner",
          "embargo_until",
          "limits",
          "keywords",
          "languages",
          WRITING,
          "constants",
          "validation",
          "validator_flags",
          "grading",
          "scoring");

  private final ProblemFolder folder;
  private final Settings yaml;
  private final Map<String, String> ini = new HashMap<>();
  private final boolean legacy;

  /** Refuses a version or a kind of problem that would be misjudged. */
  public PackageSettings(ProblemFolder folder, Consumer<String> notes) {
    this.folder = folder;
    String file = folder.find(FILES.get(0)).isPresent() ? FILES.get(0) : FILES.get(1);
    this.yaml = Settings.read(folder, file, Constants.NONE);
    readIni();
    String version = yaml.text(VERSION).orElse("legacy");
    this.legacy = LEGACY.contains(version);
    if (!legacy && !CURRENT.contains(version)) {
      throw yaml.refusal(
          VERSION, "the format version " + version + " is not supported; use legacy or 2025-09");
    }
    refuseOtherKinds();
    yaml.noteKeysOtherThan(KEYS, notes);
  }

  public static boolean existIn(ProblemFolder folder, String inner) {
    return FILES.stream().anyMatch(file -> folder.find(join(inner, file)).isPresent());
  }

  public boolean isLegacy() {
    return legacy;
  }

  /** In English, where the package has several. */
  public Optional<String> title() {
    if (!yaml.isMap("name")) {
      return yaml.text("name").or(() -> ini("name")).map(String::strip).filter(n -> !n.isEmpty());
    }
    Settings names = yaml.map("name");
    return names.text("en").or(() -> names.keys().stream().findFirst().flatMap(names::text));
  }

  Settings limits() {
    return yaml.map("limits");
  }

  Optional<String> ini(String key) {
    return Optional.ofNullable(ini.get(key)).filter(value -> !value.isEmpty());
  }

  public Constants constants() {
    return Constants.of(yaml.map("constants"));
  }

  /** The flags that come before those of a group. */
  List<String> flags() {
    return yaml.words("validator_flags").orElse(List.of());
  }

  /** The package's own validators, each a file or a folder; an output must satisfy them all. */
  public List<String> validators(Consumer<String> notes) {
    List<String> present =
        folder.children("output_validator").isEmpty()
            ? folder.children("output_validators").stream()
                .filter(name -> PackagePrograms.isProgram(folder, name))
                .toList()
            : List.of("output_validator");
    boolean declared = words("validation").contains("custom") || isInteractive() || isMultiPass();
    if (declared && present.isEmpty()) {
      throw yaml.refusal(
          yaml.keys().contains("validation") ? "validation" : "type",
          (legacy
                  ? "validation is custom, but output_validators"
                  : "this type needs a validator, but output_validator")
              + " holds no program; add the validator");
    } else if (present.size() > 1 && (isInteractive() || isMultiPass())) {
      throw folder.refusal(
          "a problem of this type takes one validator, and output_validators holds several");
    } else if (legacy && !declared && present.contains("output_validator")) {
      throw folder.refusal(
          "output_validator belongs to the format 2025-09, but the package is legacy; add"
              + " 'problem_format_version: 2025-09' to problem.yaml");
    } else if (legacy && !declared && !present.isEmpty()) {
      notes.accept(
          folder.about(
              present.get(0) + " is not used without 'validation: custom' in problem.yaml"));
      return List.of();
    }
    return present;
  }

  public boolean isInteractive() {
    return says("interactive");
  }

  public boolean isMultiPass() {
    return says("multi-pass") || says("multipass");
  }

  public boolean isScored() {
    return says("scoring");
  }

  /** Whether the validator's score files are read. */
  public boolean validatorScores() {
    return isScored() && (!legacy || says("score"));
  }

  public boolean lowerScoreIsBetter() {
    return Stream.of("grading", "scoring")
        .filter(yaml::isMap)
        .anyMatch(key -> yaml.map(key).text("objective").orElse("").equals("min"));
  }

  public Languages languages() {
    return new Languages(words("languages"));
  }

  /**
   * Only where the package says so, since packages that are silent were written without the rule.
   */
  public boolean forbidsWriting() {
    String word = yaml.text(WRITING).orElse("true");
    if (!word.matches("(?i)true|yes|on|false|no|off")) {
      throw yaml.refusal(WRITING, WRITING + " takes true or false");
    }
    return word.matches("(?i)false|no|off");
  }

  private boolean says(String word) {
    return words("type").contains(word) || words("validation").contains(word);
  }

  private void refuseOtherKinds() {
    refuseUnknown("type", KINDS);
    refuseUnknown("validation", VALIDATIONS);
    if (says("submit-answer")) {
      throw folder.refusal("submit-answer problems are not supported; Grundy grades programs");
    } else if (ini("special_run").isPresent() && !isInteractive()) {
      throw folder.refusal(
          "special_run in "
              + INI
              + " is not supported; make the problem interactive in problem.yaml in its place");
    } else if (ini("special_compare").isPresent() && !words("validation").contains("custom")) {
      throw folder.refusal(
          "special_compare in "
              + INI
              + " is not supported; give flags or a validator in problem.yaml in its place");
    } else if (!folder.children("static_validator").isEmpty()) {
      throw folder.refusal("a static validator is not supported; remove static_validator");
    }
  }

  private void refuseUnknown(String key, Set<String> known) {
    for (String word : words(key)) {
      if (!known.contains(word)) {
        throw yaml.refusal(
            key,
            "the "
                + key
                + " '"
                + word
                + "' is not known; write one of "
                + String.join(", ", new TreeSet<>(known)));
      }
    }
  }

  private List<String> words(String key) {
    return yaml.words(key).orElse(List.of()).stream()
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }

  private void readIni() {
    for (String line : folder.find(INI).map(folder::text).orElse("").lines().toList()) {
      int sign = line.indexOf('=');
      if (sign > 0) {
        String value = line.substring(sign + 1).strip();
        ini.put(
            line.substring(0, sign).strip().toLowerCase(Locale.ROOT),
            value.replaceFirst("^(?:(['\"])(.*?)\\1|([^;#]*)).*", "$2$3").strip());
      }
    }
  }
}
