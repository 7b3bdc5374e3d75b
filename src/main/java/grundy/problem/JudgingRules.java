package grundy.problem;

import java.util.List;
import java.util.Map;

/**
 * How a problem's submissions are built, run and scored.
 *
 * @param usualFlags the comparison flags of an input that is none of the problem's cases
 * @param usualSetup what a program gets with such an input
 * @param isInteractiveOrMultiPass a validator takes part in the runs: it talks to the program, or
 *     asks for more passes
 * @param includedSources those that are compiled with every submission: their text, by their path
 * @param maxSourceBytes the most that a submission's sources may hold together
 * @param forbidden the JDK's classes and members that a submission may not use, by their full names
 * @param unenforced the rules that the problem states and Grundy does not keep, as sentences
 */
public record JudgingRules(
    Scoring scoring,
    List<String> usualFlags,
    CaseSetup usualSetup,
    boolean isInteractiveOrMultiPass,
    Map<String, String> includedSources,
    long maxSourceBytes,
    CompileLimits compileLimits,
    List<String> forbidden,
    List<String> unenforced) {
  public static final JudgingRules PLAIN = plain(Scoring.ALL_OR_NOTHING, List.of());

  /** The rules of a problem that asks for nothing but these. */
  public static JudgingRules plain(Scoring scoring, List<String> usualFlags) {
    return new JudgingRules(
        scoring,
        usualFlags,
        CaseSetup.NONE,
        false,
        Map.of(),
        Long.MAX_VALUE,
        CompileLimits.DEFAULT,
        List.of(),
        List.of());
  }

  public JudgingRules withScoring(Scoring other) {
    return new JudgingRules(
        other,
        usualFlags,
        usualSetup,
        isInteractiveOrMultiPass,
        includedSources,
        maxSourceBytes,
        compileLimits,
        forbidden,
        unenforced);
  }

  public JudgingRules withForbidden(List<String> names) {
    return new JudgingRules(
        scoring,
        usualFlags,
        usualSetup,
        isInteractiveOrMultiPass,
        includedSources,
        maxSourceBytes,
        compileLimits,
        names,
        unenforced);
  }
}
