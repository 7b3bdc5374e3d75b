package grundy.authoring.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.build.ProgramFiles;
import grundy.formats.files.ProblemFolder;
import grundy.io.Bytes;
import grundy.io.WholeFile;
import grundy.io.Words;
import grundy.io.YamlTree;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.IntConsumer;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.io.file.PathUtils;

/** Writes a problem as a package. */
public final class PackageExport {
  private interface Sink {
    void put(String name, Bytes content) throws IOException;
  }

  private final Exportable from;
  private final Target target;
  private final boolean scored;
  private final boolean legacy;

  /** With {@code scored} its groups earn their marks; otherwise every case must pass. */
  public PackageExport(Exportable from, Target target, boolean scored) {
    this.from = from;
    this.target = target;
    this.scored = scored && !from.groups().isEmpty();
    this.legacy = target != Target.CURRENT;
  }

  /** What the package cannot say, as sentences. */
  public List<String> losses() {
    List<String> losses = new ArrayList<>(from.losses());
    if (target == Target.DOMJUDGE
        && from.validator().keySet().stream().anyMatch(name -> name.contains("/"))) {
      losses.add("DOMjudge drops the folders within a validator; put its files side by side.");
    }
    if (target == Target.KATTIS
        && !from.pictures().values().stream().allMatch(LatexStatement::canShow)) {
      losses.add("LaTeX shows only PNG, JPEG and PDF pictures, so the others are left out.");
    }
    return losses;
  }

  /** The files lie at the top of the archive, where DOMjudge looks for them. */
  public void writeZip(Path file, IntConsumer casesDone) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    WholeFile.write(
        file,
        out -> {
          try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(out)) {
            write(
                (name, content) -> {
                  ZipArchiveEntry entry = new ZipArchiveEntry(name);
                  entry.setUnixMode(isScript(name) ? 0100755 : 0100644);
                  zip.putArchiveEntry(entry);
                  content.writeTo(zip);
                  zip.closeArchiveEntry();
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
            folder.resolve(name).toFile().setExecutable(isScript(name), false);
          },
          casesDone);
    } catch (IOException e) {
      PathUtils.cleanDirectory(folder);
      throw e;
    }
  }

  private static boolean isScript(String name) {
    return name.endsWith("/" + ProgramFiles.BUILD) || name.endsWith("/" + ProgramFiles.RUN);
  }

  /** The settings come last, so that what an interrupted export leaves is no package. */
  private void write(Sink sink, IntConsumer casesDone) throws IOException {
    DataLayout data = new DataLayout(from, target, scored);
    for (Map.Entry<String, Map<String, Object>> folder : data.settings.entrySet()) {
      String home = folder.getKey().isEmpty() ? "data/" : "data/" + folder.getKey() + "/";
      sink.put(home + (legacy ? "testdata.yaml" : "test_group.yaml"), yaml(folder.getValue()));
    }
    int done = 0;
    for (TestCase each : from.cases()) {
      String name =
          numbered(++done, Math.max(100, from.cases().size()), ProblemFolder.baseOf(each.name()));
      CaseData files = each.data().get();
      for (String folder : Objects.requireNonNull(data.folders.get(each.name()))) {
        sink.put("data/" + folder + "/" + name + ".in", files.input());
        sink.put("data/" + folder + "/" + name + ".ans", files.answer());
      }
      casesDone.accept(done);
    }
    putAll(sink, "", StatementFiles.of(from, target));
    putAll(sink, legacy ? "output_validators/validator/" : "output_validator/", from.validator());
    putAll(sink, "input_validators/", from.inputValidators());
    Map<String, Bytes> submissions = new TreeMap<>(from.submissions());
    // Kattis calls a wrong program accepted if it earns any points.
    submissions
        .keySet()
        .removeIf(name -> scored && target == Target.KATTIS && !name.startsWith("accepted/"));
    putAll(sink, "submissions/", submissions);
    String seconds = Words.seconds(from.problem().limits().cpuMillis());
    if (legacy) {
      sink.put(".timelimit", Bytes.of(seconds + "\n"));
    }
    if (target == Target.DOMJUDGE) {
      sink.put("domjudge-problem.ini", Bytes.of("timelimit = " + seconds + "\n"));
    }
    sink.put("problem.yaml", yaml(settings()));
  }

  private static void putAll(Sink sink, String folder, Map<String, Bytes> files)
      throws IOException {
    for (Map.Entry<String, Bytes> file : new TreeMap<>(files).entrySet()) {
      sink.put(folder + file.getKey(), file.getValue());
    }
  }

  /** A name that sorts by its number, and has only what the format allows in one. */
  static String numbered(int number, int count, String name) {
    String digits =
        String.format(Locale.ROOT, "%0" + Integer.toString(count).length() + "d-", number);
    return (digits + Words.abridge(name, 60).replaceAll("[^A-Za-z0-9_]+", "-"))
        .replaceFirst("-+$", "");
  }

  private Map<String, Object> settings() {
    Problem problem = from.problem();
    boolean interactive = problem.rules().isInteractiveOrMultiPass();
    Map<String, Object> keys = new LinkedHashMap<>();
    Map<String, Object> limits = new LinkedHashMap<>();
    String type = scored ? "scoring" : "pass-fail";
    if (!legacy) {
      keys.put("problem_format_version", "2025-09");
      limits.put("time_limit", problem.limits().cpuMillis() / 1000.0);
    }
    keys.put("type", interactive && !legacy ? List.of(type, "interactive") : type);
    keys.put("name", problem.title());
    // DOMjudge 8 takes a uuid for the problem's short name.
    if (target != Target.DOMJUDGE) {
      keys.put(
          "uuid", UUID.nameUUIDFromBytes(("grundy/" + problem.key()).getBytes(UTF_8)).toString());
    }
    if (!legacy && !from.version().isEmpty()) {
      keys.put("version", from.version());
    }
    if (legacy && !from.validator().isEmpty()) {
      keys.put("validation", interactive ? "custom interactive" : "custom");
    }
    if (legacy && !from.flags().isEmpty()) {
      keys.put("validator_flags", String.join(" ", from.flags()));
    }
    limits.put("memory", problem.limits().memoryMib());
    limits.put("output", Math.max(1, problem.limits().outputBytes() >> 20));
    keys.put("limits", limits);
    return keys;
  }

  private static Bytes yaml(Map<String, Object> keys) {
    return Bytes.of(YamlTree.write(keys));
  }
}
