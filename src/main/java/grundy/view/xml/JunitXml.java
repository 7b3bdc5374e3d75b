package grundy.view.xml;

import grundy.engine.judge.CaseResult;
import grundy.engine.judge.Counterexample;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Transcript;
import grundy.io.Visible;
import grundy.io.Words;
import grundy.problem.Headline;
import grundy.problem.Verdict;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A grading as JUnit XML, which CI systems show case by case. */
public final class JunitXml {
  private record Entry(
      String name,
      Headline headline,
      long millis,
      String message,
      String details,
      String standardError) {}

  private final XMLStreamWriter xml;

  private JunitXml(XMLStreamWriter xml) {
    this.xml = xml;
  }

  public static String render(GradeResult result) {
    StringWriter text = new StringWriter();
    try {
      new JunitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text))
          .write(result, entries(result));
    } catch (XMLStreamException impossible) {
      throw new IllegalStateException(impossible);
    }
    return text + "\n";
  }

  private static List<Entry> entries(GradeResult result) {
    List<Entry> entries = new ArrayList<>();
    boolean explained = false;
    for (CaseResult each : result.cases()) {
      Transcript run = each.transcript();
      String details =
          each.failed() && !explained
              ? explanation(result)
              : run == null ? each.message() : each.message() + "\n" + shown(run);
      explained |= each.failed();
      entries.add(
          new Entry(
              each.name(),
              new Headline(each.verdict(), false),
              each.wallMillis(),
              each.message(),
              details,
              run == null ? "" : run.standardError()));
    }
    // A verdict that no case bears must still fail the build, and so must part of the score.
    if (result.partial() || (!result.accepted() && !explained)) {
      entries.add(
          new Entry(
              result.partial() ? "score" : result.verdict() == Verdict.CE ? "compile" : "judge",
              result.headline(),
              0,
              result.message(),
              explanation(result),
              ""));
    }
    return entries;
  }

  private static String explanation(GradeResult result) {
    StringBuilder text = new StringBuilder(result.message()).append('\n');
    result
        .errors()
        .forEach(
            error ->
                text.append(error.file() + ":" + error.line() + ": " + error.message() + "\n"));
    Counterexample example = result.counterexample();
    if (example != null) {
      text.append(
          shown(Words.abridge(example.input(), 4_000), example.expected(), example.actual()));
    }
    return text + "\nRepeat with: " + result.command();
  }

  private static String shown(Transcript run) {
    return run.conversation() == null
        ? shown(run.input(), String.join("\n", run.expected()), String.join("\n", run.actual()))
        : String.join("\n", run.conversation());
  }

  private static String shown(String input, String expected, String actual) {
    return "\nInput:\n"
        + input.stripTrailing()
        + "\nExpected:\n"
        + expected.stripTrailing()
        + "\nPrinted:\n"
        + actual.stripTrailing()
        + "\n";
  }

  private void write(GradeResult result, List<Entry> entries) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    start("testsuite", 0);
    attribute("name", result.title());
    attribute("tests", Integer.toString(entries.size()));
    attribute("failures", count(entries, "failure"));
    attribute("errors", count(entries, "error"));
    attribute("skipped", count(entries, "skipped"));
    attribute("time", Words.seconds(entries.stream().mapToLong(Entry::millis).sum()));
    attribute("timestamp", result.gradedAt().replace("Z", ""));
    for (Entry entry : entries) {
      write(result, entry);
    }
    xml.writeCharacters("\n");
    xml.writeEndDocument();
    xml.flush();
  }

  private void write(GradeResult result, Entry entry) throws XMLStreamException {
    start("testcase", 1);
    attribute("classname", result.problem());
    attribute("name", entry.name());
    attribute("time", Words.seconds(entry.millis()));
    if (entry.headline().verdict() == Verdict.SKIPPED) {
      xml.writeEmptyElement("skipped");
    } else if (!elementOf(entry).isEmpty()) {
      start(elementOf(entry), 2);
      attribute("type", entry.headline().code());
      attribute("message", entry.headline().title() + ": " + entry.message());
      endWith(entry.details());
    }
    if (!entry.standardError().isEmpty()) {
      start("system-err", 2);
      endWith(entry.standardError());
    }
    xml.writeEndElement();
  }

  private static String count(List<Entry> entries, String element) {
    return Long.toString(entries.stream().map(JunitXml::elementOf).filter(element::equals).count());
  }

  private static String elementOf(Entry entry) {
    return switch (entry.headline().verdict()) {
      case AC -> entry.headline().partial() ? "failure" : "";
      case SKIPPED -> "skipped";
      case JE -> "error";
      default -> "failure";
    };
  }

  private void start(String element, int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(element);
  }

  private void attribute(String name, String value) throws XMLStreamException {
    xml.writeAttribute(name, allowed(value).replace('\n', ' '));
  }

  private void endWith(String text) throws XMLStreamException {
    xml.writeCharacters(allowed(text));
    xml.writeEndElement();
  }

  /**
   * XML cannot hold controls, half a surrogate pair, or the last two code points of the first
   * plane.
   */
  private static String allowed(String text) {
    return Visible.text(text).replaceAll("[\\x{FFFE}\\x{FFFF}]", "?");
  }
}
