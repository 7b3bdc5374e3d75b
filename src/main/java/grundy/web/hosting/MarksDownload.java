package grundy.web.hosting;

import static java.util.Objects.requireNonNullElse;

import grundy.classroom.Gradebook;
import grundy.classroom.Mark;
import grundy.classroom.ResultFiles;
import grundy.classroom.Scoreboard;
import grundy.engine.process.Confinement;
import grundy.io.Encoding;
import grundy.io.FileTree;
import grundy.problem.Problem;
import grundy.web.site.Served;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** The files that {@code batch} would write for the submissions that count, as one ZIP. */
record MarksDownload(HostedAssignment hosted) {
  void send(Context request, byte @Nullable [] gradebookFile)
      throws IOException, InterruptedException {
    List<Scoreboard.Row> rows = hosted.settledMarks();
    String column = requireNonNullElse(request.queryParam("column"), "");
    Gradebook gradebook =
        gradebookFile == null
            ? null
            : Gradebook.forHostedClass(
                gradebookFile,
                column.isBlank() ? null : column,
                hosted.assignment,
                Encoding.named(request.queryParam("encoding")));
    List<Problem> problems = hosted.problems.all().stream().map(Served::problem).toList();
    List<ResultFiles.Entrant> people =
        rows.stream()
            .map(
                row ->
                    new ResultFiles.Entrant(
                        row.person(),
                        problem ->
                            Optional.ofNullable(row.cells().get(problems.indexOf(problem)).best())
                                .map(hosted.history::resultOf),
                        row.marks().stream().map(Mark::adjustment).toList()))
            .toList();
    Path folder = Files.createTempDirectory("grundy-marks-");
    try {
      ResultFiles.write(
          hosted.assignment,
          problems,
          people,
          gradebook,
          Confinement.WHOLE,
          hosted.term.version,
          folder);
      request
          .header("Content-Disposition", "attachment; filename=\"marks.zip\"")
          .contentType("application/zip");
      try (ZipOutputStream zip = new ZipOutputStream(request.outputStream());
          Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
          String name = folder.relativize(file).toString();
          if (!name.startsWith(".")) {
            zip.putNextEntry(new ZipEntry(name));
            Files.copy(file, zip);
          }
        }
      }
    } finally {
      FileTree.delete(folder);
    }
  }
}
