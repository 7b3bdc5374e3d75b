package grundy.problem;

import grundy.io.Bytes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A teacher's JUnit tests, which stand in for a problem's inputs and answers. Each is a case.
 *
 * @param tests in the order of the cases
 * @param leftOut names the tests that are disabled, as a sentence; empty if none is
 * @param sources the tests, their helpers and the provided classes: their text, by their path
 * @param provided the paths of the provided classes
 * @param solutionTypes the simple names of the solution's tested classes, of which nothing else is
 *     kept
 * @param libraries jars, by a name that changes with their content
 * @param resources what {@code getResource} finds
 * @param files put in the tests' working folder
 */
public record TestSuite(
    List<Test> tests,
    String leftOut,
    Map<String, String> sources,
    List<String> provided,
    List<String> solutionTypes,
    Map<String, Bytes> libraries,
    Map<String, byte[]> resources,
    Map<String, Bytes> files) {

  /**
   * A test method, with all its invocations.
   *
   * @param classes binary names: its own class last, after those that it is {@code @Nested} in
   * @param tags its tags and categories, and its classes'
   * @param chain names the class whose tests share their state; empty for a test that runs alone
   * @param vintage JUnit 4 or 3 runs it
   * @param file the source that declares it
   */
  public record Test(
      String name,
      List<String> classes,
      String method,
      List<String> tags,
      String chain,
      boolean vintage,
      String file,
      String source) {

    public boolean sample() {
      return tags.stream().anyMatch(TestCase.SAMPLE::equalsIgnoreCase);
    }

    /** The same test, to be run together with the others of its outermost class. */
    public Test chained() {
      return new Test(name, classes, method, tags, classes.get(0), vintage, file, source);
    }
  }

  public TestSuite withTests(List<Test> others) {
    return new TestSuite(
        others, leftOut, sources, provided, solutionTypes, libraries, resources, files);
  }

  /** The tests in the sets that run together, each on a new copy of all classes. */
  public List<List<Test>> sets() {
    Map<String, List<Test>> sets = new LinkedHashMap<>();
    for (Test test : tests) {
      sets.computeIfAbsent(
              test.chain().isEmpty() ? test.name() : test.chain(), key -> new ArrayList<>())
          .add(test);
    }
    return List.copyOf(sets.values());
  }
}
