package grundy.web.site;

import grundy.engine.judge.Transcripts;
import grundy.formats.FolderGroup;
import grundy.formats.OwnProblem;
import grundy.formats.files.ProblemFolder;
import grundy.formats.statement.ShownSample;
import grundy.formats.statement.Statement;
import grundy.formats.statement.StatementHtml;
import grundy.io.Bytes;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseSetup;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * For the template {@code web/statement}: a problem of the user's own, as far as its files tell.
 *
 * @param links the PDFs and the problem's address
 */
public record StatementView(
    boolean hasFormulas,
    List<Link> links,
    List<Part> parts,
    String limits,
    List<String> notes,
    List<Shown> samples) {
  record Link(String address, String label) {}

  /** Some of the text, and the samples that it places after itself. */
  record Part(String html, List<Shown> samples) {}

  /** {@code conversation} is empty unless it stands for the other two. */
  record Shown(String name, String input, String answer, String conversation, boolean tested) {}

  private static final int MAX_SAMPLES = 10;
  private static final int MAX_CHARACTERS = 4_000;
  private static final Pattern SAMPLE_PLACE =
      Pattern.compile("(?<!<code>)(?:<p>)?" + Statement.SAMPLE_PLACE + "(?:</p>)?");

  public static StatementView of(
      Served served, OwnProblem problem, Viewer viewer, Optional<String> obstacle) {
    String files = "/problems/" + Site.inAddress(served.id()) + "/files/";
    List<String> notes = new ArrayList<>(problem.judged().rules().notes());
    notes.addAll(rulesOf(problem));
    obstacle.filter(why -> !viewer.isStudent()).ifPresent(notes::add);
    Statement statement = Statement.NONE;
    Deque<Shown> samples = new ArrayDeque<>();
    try {
      statement = Statement.of(problem, viewer.seesReadme());
      ShownSample.allOf(problem).stream()
          .limit(MAX_SAMPLES)
          .map(sample -> shown(sample, problem.judged().tests().isPresent()))
          .filter(each -> !(each.input() + each.answer() + each.conversation()).isEmpty())
          .forEach(samples::add);
    } catch (UnusableInputException | UncheckedIOException e) {
      notes.add(
          "The statement or a sample cannot be read"
              + (viewer.isStudent() ? " just now." : ": " + Words.sentenceEnd(Reasons.of(e))));
    }
    List<Link> links = new ArrayList<>();
    problem.url().ifPresent(url -> links.add(new Link(url, url)));
    UnaryOperator<String> address =
        name ->
            Stream.of(name.split("/", -1))
                .map(Site::inAddress)
                .collect(Collectors.joining("/", files, ""));
    statement
        .documents()
        .forEach(name -> links.add(new Link(address.apply(name), ProblemFolder.baseOf(name))));
    String html = StatementHtml.of(statement, address);
    List<Part> parts = takeSamplesInto(html, samples);
    return new StatementView(
        !statement.formulas().isEmpty(),
        links,
        parts,
        Words.duration(problem.judged().limits().cpuMillis())
            + " of CPU time and "
            + problem.judged().limits().memoryMib()
            + (problem.judged().tests().isPresent()
                ? " MiB for each test."
                : " MiB for each case."),
        notes,
        List.copyOf(samples));
  }

  /** What grundy.yaml asks for that a statement may not say. */
  private static List<String> rulesOf(OwnProblem problem) {
    Map<String, List<String>> lists = new LinkedHashMap<>();
    lists.put("Points: ", problem.groups().all().stream().map(FolderGroup::describe).toList());
    CaseSetup.NamedFiles named = problem.judged().rules().usualSetup().named();
    lists.put("Read the input from ", named.input().lines().toList());
    lists.put("Write the output to ", named.output().lines().toList());
    lists.put("You may not use ", problem.judged().rules().forbidden());
    lists.put(
        "These are compiled with your files: ",
        problem.judged().tests().stream()
            .flatMap(suite -> suite.provided().stream())
            .map(ProblemFolder::baseOf)
            .toList());
    lists.values().removeIf(List::isEmpty);
    return lists.entrySet().stream()
        .map(each -> each.getKey() + String.join(", ", each.getValue()) + ".")
        .toList();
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

  private static Shown shown(ShownSample sample, boolean tested) {
    Bytes conversation = sample.conversation();
    return conversation != null
        ? new Shown(
            sample.name(), "", "", Transcripts.excerpt(conversation, MAX_CHARACTERS), tested)
        : new Shown(
            sample.name(),
            Transcripts.excerpt(sample.input(), MAX_CHARACTERS),
            Transcripts.excerpt(sample.answer(), MAX_CHARACTERS),
            "",
            tested);
  }
}
