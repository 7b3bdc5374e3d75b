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
 * @param notes on how it is judged, as sentences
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
    List<String> notes) {
  public static final JudgingRules PLAIN =
      ofFolder(Scoring.ALL_OR_NOTHING, List.of(), CaseSetup.NONE, false, List.of());

  /** The rules of a problem that asks for nothing but these. */
  public static JudgingRules ofFolder(
      Scoring scoring,
      List<String> usualFlags,
      CaseSetup setup,
      boolean interactive,
      List<String> forbidden) {
    return new JudgingRules(
        scoring,
        usualFlags,
        setup,
        interactive,
        Map.of(),
        Long.MAX_VALUE,
        CompileLimits.DEFAULT,
        forbidden,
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
        notes);
  }
}
