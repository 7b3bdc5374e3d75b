package grundy.problem;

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
}
