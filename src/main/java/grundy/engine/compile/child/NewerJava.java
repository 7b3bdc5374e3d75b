package grundy.engine.compile.child;

import grundy.engine.compile.javac.CompileError;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises the errors that this JDK gives for the syntax and the API of a later one. */
final class NewerJava {
  private static final int RUNNING = Runtime.version().feature();
  private static final String SEQUENCES =
      "util.(\\w*List|Vector|Stack|\\w*Deque|(LinkedHash|Tree|Sorted|Navigable)(Set|Map))";

  /**
   * Something that became standard in a release.
   *
   * @param sign what is found in an error's code, message and source line, put on one line
   */
  private record Feature(int release, String name, Pattern sign) {}

  private static final List<Feature> FEATURES =
      List.of(
          syntax(21, "A pattern or null in a switch", "(patterns|null) in switch"),
          syntax(
              21,
              "A qualified enum constant in a case",
              "must be the unqualified name.*\\bcase +\\w+\\."),
          syntax(
              21,
              "A record pattern",
              "(deconstruction|record) patterns|(expected|illegal.start|not.stmt).*"
                  + "\\b(instanceof|case) +[A-Z][\\w.]*(<[^()]*>)? *\\("),
          syntax(
              22,
              "An unnamed variable (one called _ and never read)",
              "err.underscore.as.identifier|unnamed variables"),
          syntax(25, "A module import", "\\bimport +module +\\w"),
          syntax(
              25,
              "A statement before super() or this()",
              "call.must.be.first|statements before super|flexible constructors"),
          syntax(25, "A method outside any class", "(unnamed|implicitly declared) classes"),
          methods(
              18,
              "lang.(Strict)?Math",
              "ceil(Div|Mod)\\w*|\\w*[dD]iv\\w*Exact|unsignedMultiplyHigh"),
          methods(19, "lang.(Integer|Long)", "compress|expand"),
          methods(19, "lang.Thread", "threadId"),
          methods(19, "math.Big(Integer|Decimal)", "parallelMultiply|TWO"),
          methods(19, "util.\\w*Hash(Map|Set)", "new\\w*Hash(Map|Set)"),
          methods(21, SEQUENCES, "(get|add|put|remove)(First|Last)|reversed|sequenced\\w+"),
          methods(21, "util.LinkedHashMap", "(first|last|pollFirst|pollLast)EntryPoint"),
          methods(21, "lang.(Strict)?Math", "clamp"),
          methods(21, "lang.StringBu(ilder|ffer)", "repeat"),
          methods(21, "lang.String", "splitWithDelimiters"),
          methods(21, "lang.Character", "isEmoji\\w*"),
          methods(21, "(lang.Thread|util.concurrent.Executors)", "\\w*(Virtual|ofPlatform)\\w*"),
          methods(24, "util.stream.Stream", "gather"),
          methods(25, "lang.(Strict)?Math", "powExact|unsigned(Pow|Multiply)Exact"),
          methods(25, "io.\\w*Reader", "readAllLines|readAllAsString"),
          type(21, "Sequenced(Collection|Set|Map)|MatchException"),
          type(24, "Gatherers?"),
          type(25, "IO|ScopedValue"));

  private NewerJava() {}

  private static Feature syntax(int release, String name, String sign) {
    return new Feature(release, name, Pattern.compile(sign));
  }

  private static Feature methods(int release, String owner, String names) {
    String sign = "symbol: +\\w+ (%s)\\b.* location: [^<]*\\bjava.%s\\b".formatted(names, owner);
    return syntax(release, "That part of the library", sign);
  }

  private static Feature type(int release, String names) {
    return syntax(release, "That class", "symbol: +(class|variable) (" + names + ")\\b");
  }

  /** The cure, if the first error comes from a later JDK's feature or from a preview feature. */
  static Optional<String> advice(List<CompileError> errors) {
    Comparator<Feature> byRelease = Comparator.comparingInt(Feature::release);
    Optional<Feature> first = featuresIn(errors.get(0)).max(byRelease);
    if (first.isEmpty()) {
      return Optional.of("Grundy compiles no preview features, so write it another way.")
          .filter(unused -> errors.get(0).code().contains("preview"));
    }
    Feature feature = first.get();
    int latest =
        errors.stream().flatMap(NewerJava::featuresIn).max(byRelease).orElse(feature).release();
    return Optional.of(
        needs(feature.name(), feature.release())
            + (latest > feature.release() ? ". Later lines need JDK " + latest : "")
            + ". Write it another way, or point JAVA_HOME at JDK "
            + latest
            + " or later.");
  }

  static String needs(String what, int release) {
    return what + " needs JDK " + release + ", and Grundy is running on JDK " + RUNNING;
  }

  private static Stream<Feature> featuresIn(CompileError error) {
    String evidence =
        String.join(" ", error.code(), error.message(), error.line()).replace('\n', ' ');
    return FEATURES.stream()
        .filter(feature -> feature.release() > RUNNING && feature.sign().matcher(evidence).find());
  }
}
