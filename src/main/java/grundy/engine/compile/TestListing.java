package grundy.engine.compile;

import grundy.problem.TestSuite;
import java.util.List;

/**
 * What the teacher's sources hold, found without running them.
 *
 * @param leftOut the names of the tests that JUnit would not run
 * @param solutionTypes the simple names of the solution's top-level classes that the tests use
 * @param strangers the first import of each package that neither a source nor a library has
 * @param ownPackages those of the teacher's sources and of the solution
 */
public record TestListing(
    List<TestSuite.Test> tests,
    List<String> leftOut,
    List<String> solutionTypes,
    List<SourceMessage> strangers,
    List<String> ownPackages) {}
