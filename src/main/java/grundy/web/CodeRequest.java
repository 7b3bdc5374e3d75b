package grundy.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.Job;
import grundy.io.Encoding;
import grundy.web.http.Body;
import grundy.web.site.ProblemSet;
import grundy.web.site.Served;
import grundy.web.site.Viewer;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * The checked body of a request to judge some code.
 *
 * @param input empty unless the user gave one to run on
 */
record CodeRequest(Viewer viewer, Served served, SourceFile source, String input) {
  static CodeRequest read(Context request, ProblemSet problems) throws IOException {
    Body body = new Body(request, "Send a JSON object with the strings problem and source.");
    byte[] source = body.text("source").getBytes(UTF_8);
    String name =
        body.optional("name")
            .filter(given -> given.matches("[\\p{L}\\p{N}_$][\\p{L}\\p{N}_$ .-]{0,80}\\.java"))
            .orElse("Solution.java");
    return new CodeRequest(
        Viewer.of(request),
        problems.named(body.text("problem")),
        decode(name, source),
        body.optional("input").orElse(""));
  }

  /** In whatever encoding {@code grade} takes. */
  static SourceFile decode(String name, byte[] bytes) {
    return SubmissionReader.of(Map.of(name, bytes), Encoding.DETECT).files().get(0);
  }

  Job job(GradeOptions options, String command) {
    return Job.of(
        served.problem(), new Submission(List.of(source)), served.applyFlags(options), command);
  }
}
