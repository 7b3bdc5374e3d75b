package grundy.formats;

import com.fasterxml.jackson.core.JsonProcessingException;
import grundy.io.Json;
import grundy.io.UnusableInputException;
import grundy.io.Visible;
import grundy.io.Words;
import grundy.io.YamlTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A problem as the Competitive Companion browser extension sends it.
 *
 * @param timeLimit milliseconds
 * @param memoryLimit megabytes
 */
public record ImportedProblem(
    @Nullable String name,
    @Nullable String url,
    double timeLimit,
    double memoryLimit,
    boolean interactive,
    @Nullable List<@Nullable Test> tests,
    @Nullable Place input,
    @Nullable Place output) {
  private static final int MAX_TESTS = 1_000;
  private static final int MAX_TITLE = 200;
  static final String INTERACTOR = "Interactor.java";
  private static final int CODEFORCES_STACK_MIB = 64;

  /** A sample. */
  public record Test(@Nullable String input, @Nullable String output) {}

  /** Where a solution reads or writes: "stdin", "stdout", "file" or "regex". */
  public record Place(@Nullable String type, @Nullable String fileName) {
    private boolean isFile() {
      return "file".equals(type) || "regex".equals(type);
    }

    /** Empty unless it is one plain name. */
    private String name() {
      return "file".equals(type) && fileName != null && FolderSettings.isFileName(fileName)
          ? fileName
          : "";
    }
  }

  /**
   * Reads one message.
   *
   * @throws UnusableInputException if it is no problem
   */
  public static ImportedProblem parse(String json) {
    ImportedProblem problem;
    try {
      problem = Json.read(json, ImportedProblem.class);
    } catch (JsonProcessingException e) {
      throw new UnusableInputException(
          "it is not a problem in JSON: "
              + Words.abridge(String.valueOf(e.getOriginalMessage()), 200),
          e);
    }
    if (problem == null || problem.title().isEmpty() || problem.tests() == null) {
      throw new UnusableInputException("a problem needs a name and tests");
    } else if (problem.tests().size() > MAX_TESTS) {
      throw new UnusableInputException("it has over " + Words.count(MAX_TESTS, "sample"));
    } else if (problem.tests().stream()
        .anyMatch(test -> test == null || test.input() == null || test.output() == null)) {
      throw new UnusableInputException("each test needs an input and an output");
    }
    return problem;
  }

  public String title() {
    return Words.abridge(
        Visible.line(Objects.toString(name, "").replaceAll("\\s+", " ").strip()), MAX_TITLE);
  }

  /** Its files by name, with each answer before its input. */
  Map<String, String> samples() {
    Map<String, String> files = new LinkedHashMap<>();
    for (Test test : Objects.requireNonNull(tests)) {
      String stem = "test/sample-" + (files.size() / 2 + 1);
      files.put(stem + ".out", Objects.requireNonNull(Objects.requireNonNull(test).output()));
      files.put(stem + ".in", Objects.requireNonNull(test.input()));
    }
    return files;
  }

  Optional<String> address() {
    return Optional.ofNullable(url).filter(FolderSettings::isWebAddress);
  }

  private Map<String, String> namedFiles() {
    Map<String, String> names = new LinkedHashMap<>();
    names.put("input", input == null ? "" : input.name());
    names.put("output", output == null ? "" : output.name());
    names.values().removeIf(name -> name.isEmpty() || interactive);
    return names;
  }

  /** What the user must know or do to solve it here, as sentences. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (interactive) {
      warnings.add(
          "It is interactive. Write the judge's side in "
              + INTERACTOR
              + ", since the site keeps its own.");
    }
    if (Stream.of(input, output)
        .anyMatch(place -> place != null && place.isFile() && place.name().isEmpty())) {
      warnings.add(
          "Its site names a file in a way that Grundy cannot follow. Use the standard stream, and switch before you submit.");
    } else if (!namedFiles().isEmpty()) {
      warnings.add(
          "Its solution must use "
              + String.join(" and ", namedFiles().values())
              + ", as on its site.");
    }
    if (samples().isEmpty()) {
      warnings.add("It came without samples; add test/sample-1.in and test/sample-1.out.");
    }
    return warnings;
  }

  /** The text of grundy.yaml. */
  String settings() {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("title", title());
    address().ifPresent(page -> keys.put("url", page));
    if (timeLimit > 0) {
      double seconds =
          Math.max(
              FolderSettings.MIN_SECONDS, Math.min(FolderSettings.MAX_SECONDS, timeLimit / 1000));
      keys.put(
          "time_limit", seconds == Math.rint(seconds) ? (Object) (long) seconds : (Object) seconds);
    }
    if (memoryLimit > 0) {
      keys.put(
          "memory_limit",
          Math.max(
              FolderSettings.MIN_MEMORY_MIB,
              Math.min(FolderSettings.MAX_MEMORY_MIB, (int) memoryLimit)));
    }
    if (!namedFiles().isEmpty()) {
      keys.put("files", namedFiles());
    }
    if (interactive) {
      keys.put("interactor", INTERACTOR);
    }
    if (address()
        .filter(page -> page.matches("https?://([\\w-]+\\.)*codeforces\\.com/.*"))
        .isPresent()) {
      keys.put("stack_limit", CODEFORCES_STACK_MIB);
      // Its checkers take these two words in any letter case.
      if (samples().entrySet().stream()
          .anyMatch(
              file ->
                  file.getKey().endsWith(".out")
                      && file.getValue()
                          .lines()
                          .anyMatch(line -> line.strip().matches("(?i)yes|no")))) {
        keys.put("compare", List.of("ignore_case"));
      }
    }

    return warnings().stream()
            .map(each -> "# " + each.replaceAll("[\\x{FFFE}\\x{FFFF}]", "?") + "\n")
            .collect(Collectors.joining())
        + YamlTree.write(keys)
        + "# tolerance: 1e-6\n# checker: check.cpp\n# generator: Gen.java\n# reference: Brute.java\n";
  }
}
