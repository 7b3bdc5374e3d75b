package grundy.formats;

import com.fasterxml.jackson.core.JsonProcessingException;
import grundy.io.Json;
import grundy.io.UnusableInputException;
import grundy.io.Visible;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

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

  /** A sample. */
  public record Test(@Nullable String input, @Nullable String output) {}

  /** Where a solution reads or writes: "stdin", "stdout", "file" or "regex". */
  public record Place(@Nullable String type, @Nullable String fileName) {}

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

  /** What keeps Grundy from judging it as its site does, as sentences. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (interactive) {
      warnings.add(
          "It is interactive, and no interactor comes with it, so its samples cannot judge a solution.");
    }
    List<String> files =
        Stream.of(input, output)
            .filter(Objects::nonNull)
            .filter(place -> "file".equals(place.type()) || "regex".equals(place.type()))
            .map(
                place ->
                    Words.abridge(
                        Visible.line(
                            Objects.toString(place.fileName(), "a name that fits a pattern")),
                        60))
            .toList();
    if (!files.isEmpty()) {
      warnings.add(
          "Its site wants named files ("
              + String.join(", ", files)
              + "). Grundy uses standard input and output, so switch before you submit.");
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
    DumperOptions style = new DumperOptions();
    style.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
    style.setSplitLines(false);
    return warnings().stream()
            .map(each -> "# " + each.replaceAll("[\\x{FFFE}\\x{FFFF}]", "?") + "\n")
            .collect(Collectors.joining())
        + new Yaml(style).dump(keys)
        + "# tolerance: 1e-6\n# checker: check.cpp\n# generator: Gen.java\n# reference: Brute.java\n";
  }
}
