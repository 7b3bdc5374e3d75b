package grundy.authoring.export;

import grundy.formats.statement.Statement;
import grundy.games.CaseGroup;
import grundy.games.CatalogProblem;
import grundy.games.course.Lesson;
import grundy.io.Bytes;
import grundy.problem.Group;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All of a problem that a package can hold. Each map of files is by their names in their folder.
 *
 * @param version names the cases, where a seed chose them
 * @param groups none for a problem that is all or nothing
 * @param validatorArguments what the input validators are given for a group, by its name
 * @param pictures by their address in the statement
 * @param flags of the comparison or the validator
 * @param validator empty for the format's own comparison
 * @param losses what the package cannot say, as sentences
 */
public record Exportable(
    Problem problem,
    String version,
    List<TestCase> cases,
    List<Group> groups,
    Map<String, String> validatorArguments,
    Statement statement,
    Optional<String> latex,
    Map<String, Picture> pictures,
    Optional<Bytes> pdf,
    String editorial,
    List<String> flags,
    Map<String, Bytes> validator,
    Map<String, Bytes> inputValidators,
    Map<String, Bytes> submissions,
    List<String> losses) {

  /** Its name is one that every system takes. */
  record Picture(String name, Bytes content) {}

  public static Exportable of(CatalogProblem builtIn, long seed, boolean scored) {
    List<Group> groups = new ArrayList<>();
    List<String> earlier = new ArrayList<>(List.of(TestCase.SAMPLE));
    Map<String, String> arguments = new HashMap<>();
    for (CaseGroup group : CaseGroup.values()) {
      groups.add(
          new Group(
              group.label(), Group.Aggregation.PASS_FAIL, group.marks(), List.copyOf(earlier)));
      earlier.add(group.label());
      arguments.put(group.label(), group.label());
    }
    Lesson lesson = Lesson.of(builtIn);
    // The judging system puts the sample in.
    String text =
        lesson
            .statement()
            .markdown()
            .replaceFirst("(?s)## Sample input.*?(?=## The sample)", "{{nextsample}}\n\n");
    return new Exportable(
        builtIn.judged(),
        "seed " + seed,
        builtIn.judged().cases(seed),
        groups,
        arguments,
        Statement.of(scored ? text : text.replaceFirst("(?s)## Marks.*?(?=\\{\\{nextsample)", "")),
        Optional.empty(),
        Map.of(),
        Optional.empty(),
        lesson.editorial().markdown(),
        // The built-in comparison tells First from first, and the format's does so only on request.
        List.of("case_sensitive"),
        Map.of(),
        Map.of("validate.py", Bytes.of(inputValidator(builtIn))),
        Map.of("accepted/" + builtIn.className() + ".java", Bytes.of(builtIn.referenceSource())),
        List.of());
  }

  static String inputValidator(CatalogProblem builtIn) {
    Map<String, Map<String, Long>> groups = new LinkedHashMap<>();
    for (CaseGroup group : CaseGroup.values()) {
      groups.put(group.label(), builtIn.loweredBounds(group));
    }
    return PythonValidator.of(builtIn.description(), groups);
  }
}
