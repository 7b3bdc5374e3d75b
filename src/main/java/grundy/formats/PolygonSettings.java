package grundy.formats;

import grundy.formats.files.ProblemFolder;
import grundy.io.Reasons;
import grundy.io.Words;
import java.io.IOException;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads the problem.xml of a Polygon package as the grundy.yaml that says the same. */
final class PolygonSettings {
  static final String FILE = "problem.xml";
  private static final String TESTS = "/problem/judging/testset[@name='tests']";

  private final Document document;

  private PolygonSettings(Document document) {
    this.document = document;
  }

  /** Beside Polygon's tests, a file that is empty or cut short is one too, and is refused. */
  static boolean areIn(ProblemFolder folder, String inner) {
    return folder
        .find(ProblemFolder.join(inner, FILE))
        .filter(
            file ->
                folder.has(ProblemFolder.join(inner, "tests/01.a"))
                    || folder.text(file).contains("<testset"))
        .isPresent();
  }

  /** Refuses a package whose tests are still to be generated, earn points or are run twice. */
  static Map<String, Object> read(ProblemFolder folder) {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      String text = folder.text(folder.find(FILE).orElseThrow());
      return new PolygonSettings(builder.parse(new InputSource(new StringReader(text))))
          .keys(folder);
    } catch (ParserConfigurationException
        | SAXException
        | IOException
        | XPathExpressionException
        | NumberFormatException e) {
      throw folder.refusal(
          FILE + " cannot be read: " + Reasons.of(e) + "; download the package again");
    }
  }

  private Map<String, Object> keys(ProblemFolder folder) throws XPathExpressionException {
    long present = folder.children("tests").stream().filter(file -> file.endsWith(".a")).count();
    if (present < Long.parseLong(text("count(" + TESTS + "/tests/test)"))) {
      throw folder.refusal(
          "it is a Polygon package without all its tests and answers; download the full one, or run its doall.sh");
    } else if (!text(TESTS + "/tests/test[@points > 0]/@points").isEmpty()) {
      throw folder.refusal(
          "it is a Polygon package with points, which are not read; add a grundy.yaml with its limits and groups");
    } else if (!text("/problem/judging[@run-count > 1]/@run-count").isEmpty()) {
      throw folder.refusal(
          "it is a Polygon package that runs a solution twice, which is not supported; convert it to a multi-pass Kattis package");
    }
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put(
        "title",
        text(
            "/problem/names/name[@language='english' or count(../name[@language='english'])=0]/@value"));
    keys.put("time_limit", Words.seconds(Long.parseLong(text(TESTS + "/time-limit"))));
    keys.put(
        "memory_limit",
        Math.max(
            FolderSettings.MIN_MEMORY_MIB, Long.parseLong(text(TESTS + "/memory-limit")) >> 20));
    keys.put(
        "files",
        Map.of(
            "input",
            text("/problem/judging/@input-file"),
            "output",
            text("/problem/judging/@output-file")));
    keys.put("checker", text("/problem/assets/checker/source/@path"));
    keys.put("interactor", text("/problem/assets/interactor/source/@path"));
    return keys;
  }

  private String text(String path) throws XPathExpressionException {
    return XPathFactory.newDefaultInstance().newXPath().evaluate(path, document).strip();
  }
}
