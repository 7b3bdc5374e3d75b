package grundy.games.course;

import grundy.games.CatalogProblem;
import grundy.io.UnusableInputException;
import grundy.problem.MethodForm;
import grundy.problem.MethodForm.Part;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/**
 * A program that reads a problem's input, calls HackerRank's function for each game and prints the
 * answers. Only the function's body is left to write.
 */
public record Starter(String className, String methodName, String source) {
  /** Legal names of variables that no class may have. */
  private static final Set<String> RESERVED = Set.of("var", "yield", "record", "sealed", "permits");

  private static final Set<String> NOT_FOR_CLASSES = Set.of("", "module-info", "package-info");

  /** The starter for an editor with no file behind it. Its class is {@code Solution}. */
  public static Starter of(CatalogProblem problem) {
    return named(problem, "Solution");
  }

  /**
   * The starter for the file NAME.java. Where no class can have that name, the class is named after
   * the problem and is not public, so that the file still compiles.
   *
   * @throws UnusableInputException if no file of that name could compile
   */
  public static Starter named(CatalogProblem problem, String name) {
    if (NOT_FOR_CLASSES.contains(name) || hidesLibraryClass(name)) {
      throw new UnusableInputException(
          "Java has its own use for the name " + name + ".java; choose one such as Solution.java");
    }
    MethodForm method = problem.judged().method().orElseThrow();
    boolean usable = isClassName(name);
    String className = usable ? name : problem.className();
    List<Part> passed = method.parts().stream().filter(Part::passed).toList();
    List<String> answers =
        problem.games().outcomes().stream().map(word -> literal(method, word)).toList();
    String source =
        CourseFiles.fill(
            "Starter.java.txt",
            Map.of(
                "id",
                problem.id(),
                "class",
                (usable ? "public class " : "class ") + className,
                "answers",
                answers.isEmpty() ? "the answer" : String.join(" or ", answers),
                "signature",
                signature(method, passed),
                "placeholder",
                answers.isEmpty() ? "0" : answers.get(0),
                "reading",
                StarterInput.statements(method.parts()),
                "call",
                method.name() + inBrackets(passed.stream().map(Part::name)),
                "readers",
                StarterInput.methods(method.parts())));
    return new Starter(className, method.name(), source);
  }

  private static boolean isClassName(String name) {
    return SourceVersion.isIdentifier(name)
        && !SourceVersion.isKeyword(name)
        && !RESERVED.contains(name)
        && name.codePoints().noneMatch(Character::isIdentifierIgnorable);
  }

  /** String.java would break the starter, and Math.java the learner's next line. */
  private static boolean hidesLibraryClass(String name) {
    return Stream.of("java.lang.", "java.io.", "java.util.")
        .anyMatch(imported -> Class.forName(Object.class.getModule(), imported + name) != null);
  }

  private static String literal(MethodForm method, String word) {
    return method.returnType().equals("String") ? '"' + word + '"' : word;
  }

  private static String signature(MethodForm method, List<Part> passed) {
    String parameters = inBrackets(passed.stream().map(Part::declaration));
    return method.returnType() + " " + method.name() + parameters;
  }

  private static String inBrackets(Stream<String> items) {
    return items.collect(Collectors.joining(", ", "(", ")"));
  }
}
