package grundy.games.kit;

import grundy.problem.MethodForm;
import grundy.problem.MethodForm.Part;
import grundy.problem.MethodForm.Shape;
import java.util.List;

/** Builds the method that can stand for a whole solution, from a game's numbers in input order. */
public final class Methods {
  private Methods() {}

  public static MethodForm of(String returnType, String name, Part... parts) {
    return new MethodForm(name, returnType, List.of(parts));
  }

  public static Part number(String name) {
    return new Part(name, Shape.NUMBER, "int", true);
  }

  /** A number that the input holds and the method does not take. */
  public static Part length(String name) {
    return new Part(name, Shape.NUMBER, "int", false);
  }

  public static Part row(String name) {
    return array(name, Shape.ROW);
  }

  public static Part array(String name, Shape shape) {
    return new Part(name, shape, "int", true);
  }
}
