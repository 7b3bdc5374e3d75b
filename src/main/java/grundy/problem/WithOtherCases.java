package grundy.problem;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A problem that is another one in everything but where its cases come from. */
public interface WithOtherCases extends Problem {
  Problem original();

  @Override
  default String id() {
    return original().id();
  }

  @Override
  default String title() {
    return original().title();
  }

  @Override
  default Limits limits() {
    return original().limits();
  }

  @Override
  default Checker checker() {
    return original().checker();
  }

  @Override
  default Optional<Games> games() {
    return original().games();
  }

  @Override
  default Optional<MethodForm> method() {
    return original().method();
  }

  @Override
  default Optional<Explainer> explainer() {
    return original().explainer();
  }

  @Override
  default String key() {
    return original().key();
  }

  @Override
  default List<String> usualFlags() {
    return original().usualFlags();
  }

  @Override
  default Map<String, String> includedSources() {
    return original().includedSources();
  }

  @Override
  default boolean isReference(String source) {
    return original().isReference(source);
  }

  @Override
  default boolean isBuiltIn() {
    return original().isBuiltIn();
  }

  @Override
  default Scorecard scorecard(List<TestCase> cases) {
    return original().scorecard(cases);
  }

  @Override
  default boolean lowerScoreIsBetter() {
    return original().lowerScoreIsBetter();
  }

  @Override
  default boolean isScored() {
    return original().isScored();
  }

  @Override
  default List<String> notes() {
    return original().notes();
  }

  @Override
  default boolean isInteractive() {
    return original().isInteractive();
  }

  @Override
  default long maxSourceBytes() {
    return original().maxSourceBytes();
  }

  @Override
  default CompileLimits compileLimits() {
    return original().compileLimits();
  }

  @Override
  default CaseSetup usualSetup() {
    return original().usualSetup();
  }
}
