package grundy.games.problems;

import grundy.problem.MethodForm;
import grundy.problem.MethodForm.Part;
import grundy.problem.MethodForm.Shape;
import java.util.List;

/** Short words for writing down HackerRank's function. */
final class Signature {
  private Signature() {}

  static MethodForm method(String returnType, String name, Part... parts) {
    return new MethodForm(name, returnType, List.of(parts));
  }

  /** The common form: a length that is not passed, then one array. */
  static MethodForm ofRow(String returnType, String name, String array) {
    return method(returnType, name, length("n"), array(array, Shape.ROW));
  }

  static Part number(String name) {
    return new Part(name, Shape.NUMBER, "int", true);
  }

  static Part length(String name) {
    return new Part(name, Shape.NUMBER, "int", false);
  }

  static Part array(String name, Shape shape) {
    return new Part(name, shape, "int", true);
  }
}
