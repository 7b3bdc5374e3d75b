package grundy.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.Job;
import grundy.io.Encoding;
import grundy.web.http.Body;
import grundy.web.http.Refusal;
import grundy.web.site.ProblemSet;
import grundy.web.site.Served;
import grundy.web.site.Viewer;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The checked body of a request to judge some code.
 *
 * @param input empty unless the user gave one to run on
 */
record CodeRequest(Viewer viewer, Served served, List<SourceFile> sources, String input) {
  private static final String PLAIN_NAME = "[\\p{L}\\p{N}_$][\\p{L}\\p{N}_$ .()-]{0,80}";

  static CodeRequest read(Context request, ProblemSet problems) throws IOException {
    Body body =
        new Body(
            request,
            "Send a JSON object with problem, and source or a list of files, each with name and source.");
    Map<String, byte[]> files = new HashMap<>();
    for (Body file : body.objects("files").orElse(List.of(body))) {
      String name = nameOf(file.optional("name").orElse(""));
      if (files.put(name, file.text("source").getBytes(UTF_8)) != null) {
        throw new Refusal(
            Refusal.BAD_REQUEST, "Two files are called " + name + ". Send one of them.");
      }
    }
    return new CodeRequest(
        Viewer.of(request),
        problems.named(body.text("problem")),
        SubmissionReader.of(files, Encoding.DETECT).files(),
        body.optional("input").orElse(""));
  }

  /** It is shown in commands and becomes a download's name, so only a plain path is kept. */
  private static String nameOf(String given) {
    return given.matches("(%1$s/){0,20}%1$s\\.java".formatted(PLAIN_NAME))
        ? given
        : "Solution.java";
  }

  /** In whatever encoding {@code grade} takes. */
  static SourceFile decode(String name, byte[] bytes) {
    return SubmissionReader.of(Map.of(name, bytes), Encoding.DETECT).files().get(0);
  }

  Job job(GradeOptions options, String command) {
    return Job.of(served.problem(), new Submission(sources), served.applyFlags(options), command);
  }
}
