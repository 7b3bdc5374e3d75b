package grundy.engine.compile;

import java.util.List;
import java.util.Map;

/**
 * The teacher's side of a compilation with JUnit tests, as in a {@link grundy.problem.TestSuite}.
 *
 * @param classPath the libraries' files
 * @param listing the tests are to be listed and not built, and the submission is the solution
 */
public record TestSources(
    Map<String, String> sources,
    List<String> provided,
    List<String> solutionTypes,
    List<String> classPath,
    boolean listing) {}
