package grundy.authoring.export;

import grundy.engine.build.HelperBuilder;
import grundy.engine.build.Language;
import grundy.engine.build.ProgramFiles;
import grundy.engine.build.Role;
import grundy.engine.compile.DataFiles;
import grundy.formats.OwnProblem;
import grundy.io.Bytes;
import grundy.io.Shell;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;

/** Wraps a folder's checker and interactor in the two scripts that make a package's validator. */
final class TestlibAdapter {
  private final Map<String, Bytes> files = new TreeMap<>();
  private final StringBuilder build =
      new StringBuilder("#!/bin/sh\nset -e\ncd \"$(dirname \"$0\")\"\n");

  private TestlibAdapter() {}

  /** The validator's files; none for a folder that has neither program. */
  static Map<String, Bytes> of(OwnProblem own) {
    TestlibAdapter adapter = new TestlibAdapter();
    String interactor =
        own.settings()
            .flatMap(settings -> settings.find(Role.INTERACTOR))
            .map(file -> adapter.add(own, file, "interactor"))
            .orElse("");
    String checker = own.checkerFile().map(file -> adapter.add(own, file, "checker")).orElse("");
    if (!adapter.files.isEmpty()) {
      String calls =
          (interactor.isEmpty() ? "cat >\"$output\"\n" : "talk " + interactor + "\n")
              + (checker.isEmpty() ? "" : "check " + checker + "\n");
      adapter.files.put(ProgramFiles.BUILD, Bytes.of(adapter.build.toString()));
      adapter.files.put(
          ProgramFiles.RUN,
          Bytes.of(
              Bytes.resource("grundy/authoring/testlib-run.sh")
                  .text()
                  .replace("# {{calls}}\n", calls)));
    }
    return adapter.files;
  }

  /** Returns the command that runs it. */
  private String add(OwnProblem own, Path file, String binary) {
    ProgramFiles program = HelperBuilder.sourcesOf(file, own.folder().encoding());
    files.putAll(program.files());
    String source = Shell.quote(String.valueOf(file.getFileName()));
    return switch (program.language().orElseThrow()) {
      case PYTHON -> "python3 \"$here\"/" + source;
      case JAVA -> {
        build.append("javac -encoding UTF-8 -d . " + source + "\n");
        String home = DataFiles.packageFolder(program.text(String.valueOf(file.getFileName())));
        yield "java -ea -Xss64m -cp \"$here\" "
            + Shell.quote(home.replace('/', '.') + FilenameUtils.getBaseName(file.toString()));
      }
      case C, CPP -> {
        build.append(Language.C.isSource(file.toString()) ? "gcc" : "g++ -std=gnu++2a");
        build.append(" -O2 -I. -o " + binary + ".bin ./" + source + " -lm\n");
        yield "\"$here/" + binary + ".bin\"";
      }
    };
  }
}
