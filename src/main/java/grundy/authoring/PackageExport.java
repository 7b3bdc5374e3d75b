package grundy.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.games.CaseGroup;
import grundy.games.CatalogProblem;
import grundy.games.course.Lesson;
import grundy.io.Bytes;
import grundy.io.WholeFile;
import grundy.problem.CaseData;
import grundy.problem.Limits;
import grundy.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntConsumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.file.PathUtils;

/**
 * A built-in problem as a package of the format 2025-09.
 *
 * @param scored its groups earn their marks; otherwise every case must pass
 */
public record PackageExport(CatalogProblem problem, long seed, boolean scored) {
  /** The built-in comparison tells First from first, and the format's does so only on request. */
  private static final String COMPARISON = "output_validator_args: [case_sensitive]\n";

  private interface Sink {
    void put(String name, Bytes content) throws IOException;
  }

  /** The files lie at the top of the archive, where DOMjudge looks for them. */
  public void writeZip(Path file, IntConsumer casesDone) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    WholeFile.write(
        file,
        out -> {
          try (ZipOutputStream zip = new ZipOutputStream(out)) {
            write(
                (name, content) -> {
                  zip.putNextEntry(new ZipEntry(name));
                  content.writeTo(zip);
                },
                casesDone);
          }
        });
  }

  /** The folder must be new or empty, and is emptied again if writing fails. */
  public void writeFolder(Path folder, IntConsumer casesDone) throws IOException {
    Files.createDirectories(folder);
    try {
      write(
          (name, content) -> {
            Files.createDirectories(folder.resolve(name).resolveSibling(""));
            WholeFile.write(folder.resolve(name), content::writeTo);
          },
          casesDone);
    } catch (IOException e) {
      PathUtils.cleanDirectory(folder);
      throw e;
    }
  }

  /** problem.yaml comes last, so that what an interrupted export leaves is no package. */
  private void write(Sink sink, IntConsumer casesDone) throws IOException {
    Map<String, String> folders = new HashMap<>(Map.of(TestCase.SAMPLE, TestCase.SAMPLE));
    List<String> earlier = new ArrayList<>(List.of(TestCase.SAMPLE));
    sink.put("data/sample/test_group.yaml", Bytes.of(COMPARISON));
    for (CaseGroup group : CaseGroup.values()) {
      // Groups run in the order of their names.
      String name = TestCase.SECRET + "/" + earlier.size() + "-" + group.label();
      String marks = "max_score: " + group.marks() + "\nrequire_pass: " + earlier + "\n";
      sink.put(
          "data/" + name + "/test_group.yaml",
          Bytes.of(
              (scored ? marks : "")
                  + "input_validator_args: ["
                  + group.label()
                  + "]\n"
                  + COMPARISON));
      folders.put(group.label(), name);
      earlier.add(name);
    }
    int done = 0;
    for (TestCase each : problem.judged().cases(seed)) {
      String stem =
          String.format(
              Locale.ROOT, "data/%s/%03d-%s", folders.get(each.group()), ++done, each.name());
      CaseData data = each.data().get();
      sink.put(stem + ".in", data.input());
      sink.put(stem + ".ans", data.answer());
      casesDone.accept(done);
    }
    Lesson lesson = Lesson.of(problem);
    sink.put("statement/problem.en.md", Bytes.of(statement(lesson)));
    sink.put("solution/solution.en.md", Bytes.of(lesson.editorial().markdown()));
    sink.put("input_validators/validate.py", Bytes.of(inputValidator()));
    sink.put(
        "submissions/accepted/" + problem.className() + ".java",
        Bytes.of(problem.referenceSource()));
    sink.put("problem.yaml", Bytes.of(settings()));
  }

  /** The judging system puts the sample in. */
  private String statement(Lesson lesson) {
    String text =
        lesson
            .statement()
            .markdown()
            .replaceFirst("(?s)## Sample input.*?(?=## The sample)", "{{nextsample}}\n\n");
    return scored ? text : text.replaceFirst("(?s)## Marks.*?(?=\\{\\{nextsample)", "");
  }

  private String settings() {
    Limits limits = problem.judged().limits();
    return String.join(
        "\n",
        "problem_format_version: 2025-09",
        "type: " + (scored ? "scoring" : "pass-fail"),
        "name: '" + problem.title().replace("'", "''") + "'",
        "uuid: " + UUID.nameUUIDFromBytes(("grundy/" + problem.id()).getBytes(UTF_8)),
        "version: seed " + seed,
        "limits:",
        "  time_limit: " + limits.cpuMillis() / 1000.0,
        "  memory: " + limits.memoryMib(),
        "  output: " + (limits.outputBytes() >> 20),
        "");
  }

  String inputValidator() {
    Map<String, Map<String, Long>> groups = new LinkedHashMap<>();
    for (CaseGroup group : CaseGroup.values()) {
      groups.put(group.label(), problem.loweredBounds(group));
    }
    return PythonValidator.of(problem.description(), groups);
  }
}
