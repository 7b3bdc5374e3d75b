package grundy.authoring.export;

import grundy.engine.judge.Transcripts;
import grundy.formats.statement.Statement;
import grundy.formats.statement.StatementHtml;
import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.TestCase;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A statement in the form that a system shows, with its pictures. */
final class StatementFiles {
  private static final int SAMPLE_CHARACTERS = 4_000;

  private StatementFiles() {}

  /** By their names in the package. */
  static Map<String, Bytes> of(Exportable from, Target target) {
    Map<String, Bytes> files = new HashMap<>();
    if (target == Target.DOMJUDGE) {
      return from.pdf()
          .map(pdf -> Map.of("problem.pdf", pdf))
          .orElseGet(() -> Map.of("problem.html", Bytes.of(html(from))));
    }
    String home = target == Target.KATTIS ? "problem_statement/" : "statement/";
    boolean latex = target == Target.KATTIS || from.latex().isPresent();
    from.pictures().values().stream()
        .filter(picture -> !latex || LatexStatement.canShow(picture))
        .forEach(picture -> files.put(home + picture.name(), picture.content()));
    files.put(
        home + (latex ? "problem.en.tex" : "problem.en.md"),
        Bytes.of(latex ? LatexStatement.of(from) : markdown(from)));
    if (target == Target.CURRENT && !from.editorial().isEmpty()) {
      files.put("solution/solution.en.md", Bytes.of(from.editorial()));
    }
    return files;
  }

  private static String markdown(Exportable from) {
    String text = from.statement().markdown();
    for (Map.Entry<String, Exportable.Picture> picture : from.pictures().entrySet()) {
      text =
          text.replaceAll(
              "(?<=\\]\\(|\\]: )<?" + Pattern.quote(picture.getKey()) + ">?(?=[)\\s]|$)",
              picture.getValue().name());
    }
    return from.statement()
        .withFormulas(
            text,
            formula ->
                formula.display()
                    ? "$$" + formula.tex() + "$$"
                    : "$" + formula.tex().strip() + "$");
  }

  /** One file, since DOMjudge keeps no other. Without its script, a formula shows as its source. */
  private static String html(Exportable from) {
    Statement statement = from.statement();
    Map<String, String> inline = new HashMap<>();
    from.pictures()
        .forEach(
            (address, picture) ->
                inline.put(
                    statement.pictures().get(address),
                    "data:"
                        + Statement.mediaType(picture.name())
                        + ";base64,"
                        + Base64.getEncoder().encodeToString(picture.content().all())));
    String title = StatementHtml.escape(from.problem().title());
    StringBuilder page =
        new StringBuilder(
            "<!doctype html>\n<meta charset=\"utf-8\">\n<title>"
                + title
                + "</title>\n<h1>"
                + title
                + "</h1>\n");
    page.append(
        Statement.SAMPLE_PLACE
            .matcher(StatementHtml.of(statement, name -> inline.getOrDefault(name, "")))
            .replaceAll(""));
    for (TestCase each :
        from.problem().rules().isInteractiveOrMultiPass() ? List.<TestCase>of() : from.cases()) {
      if (each.isSample()) {
        CaseData data = each.data().get();
        page.append(
            "<h2>Sample input</h2>\n"
                + block(data.input())
                + "<h2>Sample output</h2>\n"
                + block(data.answer()));
      }
    }
    if (!statement.formulas().isEmpty()) {
      for (String script : List.of(StatementHtml.KATEX, "grundy/assets/formulas.js")) {
        page.append("<script>{\n").append(Bytes.resource(script).text()).append("\n}</script>\n");
      }
    }
    return page.toString();
  }

  private static String block(Bytes text) {
    return "<pre>"
        + StatementHtml.escape(Transcripts.excerpt(text, SAMPLE_CHARACTERS))
        + "</pre>\n";
  }
}
