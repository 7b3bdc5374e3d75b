package grundy.web;

import grundy.engine.judge.Transcripts;
import grundy.formats.OwnProblem;
import grundy.formats.Statement;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.TestCase;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * For the template {@code web/statement}: a problem of the user's own, as far as its files tell.
 *
 * @param links the PDFs and the problem's address
 */
record StatementView(
    String html,
    List<Link> links,
    String limits,
    List<Sample> samples,
    List<String> conversations,
    List<String> notes) {
  record Link(String address, String label) {}

  record Sample(String name, String input, String answer) {}

  private static final int MAX_SAMPLES = 10;
  private static final int MAX_CHARACTERS = 4_000;

  static StatementView of(Served served, OwnProblem problem) {
    String files = "/problems/" + Site.inAddress(served.id()) + "/files/";
    List<String> notes = new ArrayList<>(problem.notes());
    Statement statement = new Statement("", Map.of(), List.of());
    try {
      statement = Statement.of(problem);
    } catch (UnusableInputException e) {
      notes.add("The statement cannot be read: " + Words.sentenceEnd(Reasons.of(e)));
    }
    List<Link> links = new ArrayList<>();
    problem.url().ifPresent(url -> links.add(new Link(url, url)));
    statement.files().keySet().stream()
        .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(".pdf"))
        .forEach(name -> links.add(new Link(files + Site.inAddress(name), name)));
    return new StatementView(
        UntrustedMarkdown.html(statement.markdown(), files, statement.files().keySet()),
        links,
        Words.duration(problem.limits().cpuMillis())
            + " of CPU time and "
            + problem.limits().memoryMib()
            + " MiB for each case.",
        statement.conversations().isEmpty()
            ? served.samples().stream().limit(MAX_SAMPLES).map(StatementView::sample).toList()
            : List.of(),
        statement.conversations().stream()
            .limit(MAX_SAMPLES)
            .map(log -> Words.abridge(log, MAX_CHARACTERS))
            .toList(),
        notes);
  }

  private static Sample sample(TestCase sample) {
    CaseData data = sample.data().get();
    return new Sample(
        sample.name(),
        Transcripts.excerpt(data.input(), MAX_CHARACTERS),
        Transcripts.excerpt(data.answer(), MAX_CHARACTERS));
  }
}
