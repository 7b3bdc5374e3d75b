package grundy.authoring.export;

import grundy.engine.build.Role;
import grundy.engine.judge.Validator;
import grundy.formats.FolderGroup;
import grundy.formats.OwnProblem;
import grundy.formats.compare.ComparisonFlags;
import grundy.formats.files.Constants;
import grundy.formats.files.ProblemFolder;
import grundy.formats.kattis.Examples;
import grundy.formats.kattis.PackagePrograms;
import grundy.formats.kattis.PackageSettings;
import grundy.formats.statement.Statement;
import grundy.io.Bytes;
import grundy.io.CleanText;
import grundy.problem.JudgingRules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Gathers what a user's folder or package has for an export, and what it would lose there. */
public final class OwnExport {
  private static final String INPUT_VALIDATORS = "input_validators";
  private static final String ANY_TEXT =
      """
      #!/usr/bin/env python3
      # The problem does not describe its input, so this refuses only what is no text.
      import re, sys
      sys.exit(43 if re.search(rb"[\\x00-\\x08\\x0b-\\x1f]", sys.stdin.buffer.read()) else 42)
      """;

  private final OwnProblem own;
  private final ProblemFolder folder;
  private final JudgingRules rules;
  private final List<String> losses = new ArrayList<>();

  private OwnExport(OwnProblem own) {
    this.own = own;
    this.folder = own.folder();
    this.rules = own.judged().rules();
  }

  /** Refuses a problem that the package would judge in another way altogether. */
  public static Exportable of(OwnProblem own, boolean scored) {
    return new OwnExport(own).gather(scored);
  }

  private Exportable gather(boolean scored) {
    refuseWhatCannotGo(scored);
    Statement statement = Statement.of(own, /* withReadme= */ false);
    Map<String, Exportable.Picture> pictures = new TreeMap<>();
    new TreeMap<>(statement.pictures())
        .forEach(
            (address, name) ->
                pictures.put(
                    address,
                    new Exportable.Picture(
                        "picture"
                            + (pictures.size() + 1)
                            + "."
                            + FilenameUtils.getExtension(ProblemFolder.plain(name)),
                        bytes(name))));
    lose(
        statement.markdown().isEmpty(),
        "It has no statement.md or statement.tex, so the statement has no text.");
    lose(
        rules.usualSetup().named().any(),
        "Its programs will use the standard streams, and not named files.");
    lose(!rules.forbidden().isEmpty(), "Nothing is forbidden there.");
    lose(own.judged().limits().stackMib() != null, "The size of the stack is the system's own.");
    Map<String, String> arguments = new HashMap<>();
    Map<String, Bytes> validator = own.isPackage() ? packagesValidator() : TestlibAdapter.of(own);
    return new Exportable(
        own.judged(),
        "",
        own.cases(),
        own.groups().all().stream().map(FolderGroup::scored).toList(),
        arguments,
        statement,
        Optional.of(statement.file())
            .filter(file -> ProblemFolder.plain(file).endsWith(".tex"))
            .map(file -> Statement.textOf(own, file)),
        pictures,
        statement.documents().stream().findFirst().map(this::bytes),
        "",
        flags(validator.isEmpty()),
        validator,
        inputValidators(arguments),
        submissions(),
        losses);
  }

  private void refuseWhatCannotGo(boolean scored) {
    boolean interactive =
        own.judged().checker() instanceof Validator validator && validator.isInteractive();
    boolean varies =
        own.isPackage()
            && own.cases().stream()
                .map(each -> each.data().get())
                .anyMatch(
                    data ->
                        !data.flags().equals(rules.usualFlags())
                            || !data.setup().files().isEmpty()
                            || !data.setup().arguments().isEmpty());
    if (own.judged().tests().isPresent()) {
      throw folder.refusal("a package cannot hold JUnit tests; hand out the folder itself");
    } else if (varies
        || !rules.includedSources().isEmpty()
        || (own.isPackage() && own.packageSettings().isMultiPass())
        || (rules.isInteractiveOrMultiPass() && !interactive)) {
      throw folder.refusal(
          "an export cannot hold included files, passes, or flags and files for single cases; import the package itself");
    } else if (own.isPackage() && scored && rules.scoring().isScored()) {
      throw folder.refusal(
          "its scores would change in another system's rules; add --pass-fail, or import the package itself");
    }
  }

  private void lose(boolean lost, String sentence) {
    if (lost) {
      losses.add(sentence);
    }
  }

  private List<String> flags(boolean byComparison) {
    if (own.isPackage() || !byComparison) {
      return rules.usualFlags();
    }
    lose(
        own.settings().orElseThrow().comparison(Optional.empty()).blankLines(),
        "Blank lines do not count there.");
    List<String> flags =
        new ArrayList<>(
            rules.usualFlags().isEmpty() ? List.of("case_sensitive") : rules.usualFlags());
    flags.remove(ComparisonFlags.IGNORE_CASE);
    return flags;
  }

  private Map<String, Bytes> packagesValidator() {
    PackageSettings settings = own.packageSettings();
    List<String> places = settings.validators(note -> {});
    if (places.size() > 1) {
      throw folder.refusal("an export takes one output validator, and it has several; join them");
    }
    return places.isEmpty()
        ? Map.of()
        : PackagePrograms.read(folder, places.get(0), settings.constants()).files();
  }

  /** A group's condition gets a validator of its own, which passes the other groups' inputs. */
  private Map<String, Bytes> inputValidators(Map<String, String> arguments) {
    Map<String, Bytes> files = new TreeMap<>();
    for (String file : own.isPackage() ? folder.filesUnder(INPUT_VALIDATORS) : List.<String>of()) {
      files.put(
          file.substring(INPUT_VALIDATORS.length() + 1),
          Bytes.of(own.packageSettings().constants().fillIn(folder.read(file))));
    }
    if (!files.isEmpty()) {
      return files;
    }
    Map<String, Map<String, Long>> known = new TreeMap<>();
    for (FolderGroup group : own.groups().all()) {
      if (!group.where().isEmpty()) {
        String word = "group" + (files.size() + 1);
        String script =
            PythonValidator.of(group.description().orElseThrow(), Map.of(word, Map.of()));
        files.put(
            word + ".py",
            Bytes.of(
                script.replaceFirst(
                    "(?m)^lowered = ",
                    "if sys.argv[1:] != [\"" + word + "\"]:\n    sys.exit(42)\n$0")));
        arguments.put(group.name(), word);
        known.put(word, Map.of());
      }
    }
    lose(
        own.description().isEmpty(),
        "It has no description of its input, so the input validator checks next to nothing.");
    files.put(
        "validate.py",
        Bytes.of(
            own.description()
                .map(description -> PythonValidator.of(description, known))
                .orElse(ANY_TEXT)));
    return files;
  }

  /** Programs that use named files would fail in a package. */
  private Map<String, Bytes> submissions() {
    Map<String, Bytes> files = rules.usualSetup().named().any() ? Map.of() : solutions();
    lose(
        files.keySet().stream().noneMatch(name -> name.startsWith("accepted/")),
        "It has no solution in submissions/accepted, which Kattis requires.");
    return files;
  }

  /**
   * Those that are filed, or else the reference or the solution. A brute force would be too slow.
   */
  private Map<String, Bytes> solutions() {
    Map<String, Bytes> files = new TreeMap<>();
    Constants constants = own.isPackage() ? own.packageSettings().constants() : Constants.NONE;
    for (String file : folder.filesUnder(Examples.HOME)) {
      if (file.matches(
          Examples.HOME + "/(accepted|wrong_answer|time_limit_exceeded|run_time_error)/.*")) {
        files.put(
            file.substring(Examples.HOME.length() + 1),
            Bytes.of(constants.fillIn(folder.read(file))));
      }
    }
    lose(
        folder.filesUnder(Examples.HOME).size() > files.size(),
        "Of submissions/, it has only accepted, wrong_answer, time_limit_exceeded and run_time_error.");
    Stream<Path> reference =
        own.settings().flatMap(settings -> settings.find(Role.REFERENCE)).stream()
            .filter(
                file -> !String.valueOf(file.getFileName()).matches("(?i)(brute|naive|slow).*"));
    Stream.concat(
            reference,
            Stream.of("Main.java", "Solution.java").filter(folder::has).map(folder::file))
        .filter(unused -> files.keySet().stream().noneMatch(name -> name.startsWith("accepted/")))
        .findFirst()
        .ifPresent(
            file -> {
              files.put("accepted/" + file.getFileName(), new CleanText(file, folder.encoding()));
              losses.add(
                  file.getFileName()
                      + " is filed as accepted without being run; to file another, put it in submissions/accepted.");
            });
    return files;
  }

  private Bytes bytes(String name) {
    return Bytes.of(folder.file(name));
  }
}
