package grundy.engine.run;

import grundy.engine.run.child.Protocol.TestStatus;
import org.jspecify.annotations.Nullable;

/**
 * What happened in one of a teacher's tests.
 *
 * @param status null if it never reported, so that the facts of the run say why
 * @param invocation JUnit's name for the invocation that failed
 * @param expected of a failed comparison; for {@code UNBUILT}, the number that the body reported
 * @param run its crash is what the test threw, and its standard error all that it printed
 */
public record TestFacts(
    @Nullable TestStatus status, String invocation, String expected, String actual, RunFacts run) {}
