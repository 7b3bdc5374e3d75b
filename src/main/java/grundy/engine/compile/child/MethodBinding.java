package grundy.engine.compile.child;

import grundy.problem.MethodForm;
import grundy.problem.MethodForm.Part;
import grundy.problem.MethodForm.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * How the parts of a game become the arguments of the user's method.
 *
 * @param prints it returns nothing, so it must print its own answer
 * @param asOnHackerRank it takes just the parts that HackerRank's function takes
 */
record MethodBinding(
    MethodForm form,
    List<Argument> arguments,
    boolean isStatic,
    boolean prints,
    boolean asOnHackerRank) {

  record Argument(Part part, ValueType type) {}

  /** Tries HackerRank's parameters, then those with the length, then those without it. */
  static Optional<MethodBinding> fit(ExecutableElement method, MethodForm form) {
    if (!canBePrinted(method.getReturnType())
        || method.getModifiers().contains(Modifier.ABSTRACT)) {
      return Optional.empty();
    }
    List<Part> all = form.parts();
    List<Part> passed = all.stream().filter(Part::passed).toList();
    boolean hasLength = all.stream().anyMatch(part -> part.shape() != Shape.NUMBER);
    for (List<Part> parts : List.of(passed, all, hasLength ? all.subList(1, all.size()) : all)) {
      List<Argument> arguments = match(method.getParameters(), parts);
      if (!arguments.isEmpty()) {
        return Optional.of(
            new MethodBinding(
                form,
                arguments,
                method.getModifiers().contains(Modifier.STATIC),
                method.getReturnType().getKind() == TypeKind.VOID,
                parts.equals(passed)));
      }
    }
    return Optional.empty();
  }

  /** A boolean does not say whose win it means. */
  private static boolean canBePrinted(TypeMirror type) {
    return type.getKind() != TypeKind.BOOLEAN
        && type.getKind() != TypeKind.ARRAY
        && !type.toString().equals("java.lang.Boolean");
  }

  /** Numbers keep their order and so do arrays, but the two may be mixed. Empty if no match. */
  private static List<Argument> match(
      List<? extends VariableElement> parameters, List<Part> parts) {
    List<Part> left = new ArrayList<>(parts);
    List<Argument> arguments = new ArrayList<>();
    // HackerRank passes by position, so names only place a length that it does not pass.
    boolean byName = parameters.stream().anyMatch(parameter -> isLength(parameter, parts));
    for (VariableElement parameter : parameters) {
      Optional<ValueType> type = ValueType.of(parameter.asType());
      Optional<Part> part =
          left.stream()
              .filter(next -> type.isPresent() && type.get().holds(next))
              .filter(next -> !byName || next.passed() != isLength(parameter, parts))
              .findFirst();
      if (part.isEmpty()) {
        return List.of();
      }
      left.remove(part.get());
      arguments.add(new Argument(part.get(), type.orElseThrow()));
    }
    return left.isEmpty() ? arguments : List.of();
  }

  private static boolean isLength(VariableElement parameter, List<Part> parts) {
    return parameter.asType().getKind().isPrimitive()
        && parts.stream()
            .anyMatch(
                part -> !part.passed() && parameter.getSimpleName().contentEquals(part.name()));
  }

  /** HackerRank's declaration, such as {@code static String nimGame(int[] pile)}. */
  static String describe(MethodForm form, String name) {
    return form.parts().stream()
        .filter(Part::passed)
        .map(Part::declaration)
        .collect(Collectors.joining(", ", "static " + form.returnType() + " " + name + "(", ")"));
  }
}
