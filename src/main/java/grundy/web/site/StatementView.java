package grundy.web.site;

import grundy.engine.judge.Transcripts;
import grundy.formats.OwnProblem;
import grundy.formats.statement.ShownSample;
import grundy.formats.statement.Statement;
import grundy.io.Bytes;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * For the template {@code web/statement}: a problem of the user's own, as far as its files tell.
 *
 * @param links the PDFs and the problem's address
 */
public record StatementView(
    List<Link> links, List<Part> parts, String limits, List<String> notes, List<Shown> samples) {
  record Link(String address, String label) {}

  /** Some of the text, and the samples that it places after itself. */
  record Part(String html, List<Shown> samples) {}

  /** {@code conversation} is empty unless it stands for the other two. */
  record Shown(String name, String input, String answer, String conversation) {}

  private static final int MAX_SAMPLES = 10;
  private static final int MAX_CHARACTERS = 4_000;
  private static final Pattern SAMPLE_PLACE =
      Pattern.compile("(?<!<code>)(?:<p>)?" + Statement.SAMPLE_PLACE + "(?:</p>)?");

  public static StatementView of(
      Served served, OwnProblem problem, Viewer viewer, Optional<String> obstacle) {
    String files = "/problems/" + Site.inAddress(served.id()) + "/files/";
    List<String> notes = new ArrayList<>(problem.judged().rules().unenforced());
    obstacle.filter(why -> !viewer.isStudent()).ifPresent(notes::add);
    Statement statement = new Statement("", Map.of());
    Deque<Shown> samples = new ArrayDeque<>();
    try {
      statement = Statement.of(problem, viewer.seesReadme());
      ShownSample.allOf(problem).stream()
          .limit(MAX_SAMPLES)
          .map(StatementView::shown)
          .filter(each -> !(each.input() + each.answer() + each.conversation()).isEmpty())
          .forEach(samples::add);
    } catch (UnusableInputException | UncheckedIOException e) {
      notes.add(
          "The statement or a sample cannot be read"
              + (viewer.isStudent() ? " just now." : ": " + Words.sentenceEnd(Reasons.of(e))));
    }
    List<Link> links = new ArrayList<>();
    problem.url().ifPresent(url -> links.add(new Link(url, url)));
    statement.files().keySet().stream()
        .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(".pdf"))
        .forEach(name -> links.add(new Link(files + Site.inAddress(name), name)));
    String html = UntrustedMarkdown.html(statement.markdown(), files, statement.files().keySet());
    List<Part> parts = takeSamplesInto(html, samples);
    return new StatementView(
        links,
        parts,
        Words.duration(problem.judged().limits().cpuMillis())
            + " of CPU time and "
            + problem.judged().limits().memoryMib()
            + " MiB for each case.",
        notes,
        List.copyOf(samples));
  }

  private static List<Part> takeSamplesInto(String html, Deque<Shown> samples) {
    List<Part> parts = new ArrayList<>();
    Matcher place = SAMPLE_PLACE.matcher(html);
    int from = 0;
    for (; place.find(); from = place.end()) {
      List<Shown> placed = new ArrayList<>();
      while (!samples.isEmpty() && (placed.isEmpty() || !place.group(1).equals("nextsample"))) {
        placed.add(samples.remove());
      }
      parts.add(new Part(html.substring(from, place.start()), placed));
    }
    parts.add(new Part(html.substring(from), List.of()));
    return parts;
  }

  private static Shown shown(ShownSample sample) {
    Bytes conversation = sample.conversation();
    return conversation != null
        ? new Shown(sample.name(), "", "", Transcripts.excerpt(conversation, MAX_CHARACTERS))
        : new Shown(
            sample.name(),
            Transcripts.excerpt(sample.input(), MAX_CHARACTERS),
            Transcripts.excerpt(sample.answer(), MAX_CHARACTERS),
            "");
  }
}
