package grundy.formats.statement;

import grundy.formats.files.ProblemFolder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;

/** Finds the files of the pictures that a statement shows. No other file may be served. */
final class Pictures {
  private static final List<String> ENDINGS =
      List.of(".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp", ".pdf");
  private static final Pattern WITH_SPACE =
      Pattern.compile("(!\\[[^\\]\\n]*\\])\\(([^()<>\"\\n]* [^()<>\"\\n]*\\.\\w+)\\)");
  private static final Pattern TAG =
      Pattern.compile("(?i)(?<!`)<img\\b[^<>]*?\\bsrc=[\"']([^\"'<>\\n]+)[\"'][^<>]*>");

  private Pictures() {}

  /** Writes an HTML picture, and a name with a space, as Markdown needs them. */
  static String respelt(String markdown) {
    return WITH_SPACE.matcher(TAG.matcher(markdown).replaceAll("![](<$1>)")).replaceAll("$1(<$2>)");
  }

  /** The name in the folder of each that is there, by the address that the statement gives it. */
  static Map<String, String> in(String markdown, ProblemFolder folder, String home) {
    Map<String, String> names = new HashMap<>();
    Statement.PARSER
        .parse(markdown)
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(Image image) {
                find(image.getDestination(), folder, home)
                    .ifPresent(name -> names.put(image.getDestination(), name));
              }
            });
    return names;
  }

  /** LaTeX leaves out a picture's ending, and may keep pictures in any folder below. */
  private static Optional<String> find(String address, ProblemFolder folder, String home) {
    String typed = address.replace("%20", " ").replace('\\', '/');
    if (typed.contains(":") || typed.contains("\0")) {
      return Optional.empty();
    }
    List<String> places = new ArrayList<>();
    for (String start : List.of(home, "")) {
      String path = ProblemFolder.join(start, typed.replaceFirst("^/+", ""));
      Optional.ofNullable(FilenameUtils.normalize(path, true)).ifPresent(places::add);
    }
    places.add(ProblemFolder.join(home, ProblemFolder.baseOf(typed)));
    return places.stream()
        .flatMap(
            place ->
                ENDINGS.stream()
                    .map(
                        ending ->
                            ProblemFolder.plain(place).endsWith(ending) ? place : place + ending))
        .flatMap(place -> folder.find(place).stream())
        .filter(place -> !folder.isFolder(place))
        .findFirst();
  }
}
