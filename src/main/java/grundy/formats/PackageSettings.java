package grundy.formats;

import static grundy.formats.ProblemFolder.join;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What a package says of itself, in problem.yaml and in DOMjudge's domjudge-problem.ini. */
final class PackageSettings {
  static final String INI = "domjudge-problem.ini";
  static final List<String> FILES = List.of("problem.yaml", "problem.yml", INI);

  private static final String VERSION = "problem_format_version";
  private static final Set<String> LEGACY = Set.of("legacy", "legacy-icpc");
  private static final Set<String> CURRENT =
      Set.of("2025-09", "2025-09-draft", "2023-07", "2023-07-draft");
  private static final Map<String, String> UNSUPPORTED =
      Map.of(
          "scoring", "scoring",
          "score", "scoring",
          "interactive", "interactive",
          "multi-pass", "multi-pass",
          "multipass", "multi-pass",
          "submit-answer", "submit-answer");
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
          "allow_file_writing",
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
  PackageSettings(ProblemFolder folder, Consumer<String> notes) {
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

  static boolean existIn(ProblemFolder folder, String inner) {
    return FILES.stream().anyMatch(file -> folder.find(join(inner, file)).isPresent());
  }

  boolean isLegacy() {
    return legacy;
  }

  /** In English, where the package has several. */
  Optional<String> title() {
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

  Constants constants() {
    return Constants.of(yaml.map("constants"));
  }

  /** The flags that come before those of a group. */
  List<String> flags() {
    return yaml.words("validator_flags").orElse(List.of());
  }

  /** The package's own validators, each a file or a folder; an output must satisfy them all. */
  List<String> validators(Consumer<String> notes) {
    List<String> present =
        folder.children("output_validator").isEmpty()
            ? folder.children("output_validators").stream()
                .filter(name -> !folder.isDocument(name))
                .toList()
            : List.of("output_validator");
    boolean declared = words("validation").contains("custom");
    if (declared && present.isEmpty()) {
      throw yaml.refusal(
          "validation",
          "validation is custom, but output_validators holds no program; add the validator");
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

  private void refuseOtherKinds() {
    List<String> kinds = new ArrayList<>();
    collectKinds("type", Set.of("pass-fail"), kinds);
    collectKinds("validation", Set.of("default", "custom"), kinds);
    if (ini("special_run").isPresent()) {
      kinds.add("interactive");
    }
    if (!kinds.isEmpty()) {
      throw folder.refusal(
          String.join(" and ", kinds.stream().distinct().toList())
              + " problems are not supported; Grundy judges pass-fail problems that read one input");
    } else if (ini("special_compare").isPresent() && !words("validation").contains("custom")) {
      throw folder.refusal(
          "special_compare in "
              + INI
              + " is not supported; give flags or a validator in problem.yaml in its place");
    } else if (!folder.children("static_validator").isEmpty()) {
      throw folder.refusal("a static validator is not supported; remove static_validator");
    }
  }

  private void collectKinds(String key, Set<String> supported, List<String> kinds) {
    for (String word : words(key)) {
      String kind = UNSUPPORTED.get(word);
      if (kind != null) {
        kinds.add(kind);
      } else if (!supported.contains(word)) {
        String known = String.join(" or ", supported.stream().sorted().toList());
        throw yaml.refusal(key, "the " + key + " '" + word + "' is not known; write " + known);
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
