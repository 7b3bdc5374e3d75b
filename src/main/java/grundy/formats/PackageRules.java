package grundy.formats;

import grundy.formats.kattis.ExampleGrader;
import grundy.formats.kattis.Examples;
import grundy.formats.kattis.Languages;
import grundy.problem.CaseSetup;
import grundy.problem.CompileLimits;
import grundy.problem.Scorecard;
import grundy.problem.TestCase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a package has beyond cases, limits and a checker.
 *
 * @param scoring makes a scorecard for the cases, in a scored problem
 * @param interactive it is interactive or multi-pass
 * @param unenforced the rules that it states and Grundy does not keep, as sentences
 */
public record PackageRules(
    Map<String, String> includedSources,
    Examples examples,
    ExampleGrader grader,
    DataChecks dataChecks,
    Optional<Function<List<TestCase>, Scorecard>> scoring,
    boolean lowerScoreIsBetter,
    boolean interactive,
    long maxSourceBytes,
    Languages languages,
    CompileLimits compileLimits,
    CaseSetup usualSetup,
    List<String> unenforced) {}
