package grundy.engine.compile.child;

import grundy.problem.MethodForm.Part;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** A parameter's type that the driver can fill with numbers from the input. */
sealed interface ValueType {
  /** The type as the driver writes it. */
  String name();

  /** A number, with the expression that reads one. */
  record Scalar(String name, String reading, boolean wide) implements ValueType {
    private static final Map<String, Scalar> BY_NAME =
        Map.of(
            "int", new Scalar("int", "(int) next()", false),
            "long", new Scalar("long", "next()", true),
            "java.lang.Integer", new Scalar("java.lang.Integer", "(int) next()", false),
            "java.lang.Long", new Scalar("java.lang.Long", "next()", true),
            "java.math.BigInteger",
                new Scalar("java.math.BigInteger", "java.math.BigInteger.valueOf(next())", true));
  }

  record ArrayOf(ValueType element) implements ValueType {
    @Override
    public String name() {
      return element.name() + "[]";
    }
  }

  /** A collection of the declared type, made as the concrete one. */
  record ListOf(String declared, String concrete, ValueType element) implements ValueType {
    private static final Map<String, String> CONCRETE =
        Map.of(
            "java.util.List", "java.util.ArrayList",
            "java.util.ArrayList", "java.util.ArrayList",
            "java.util.Collection", "java.util.ArrayList",
            "java.lang.Iterable", "java.util.ArrayList",
            "java.util.LinkedList", "java.util.LinkedList",
            "java.util.Vector", "java.util.Vector");

    @Override
    public String name() {
      return declared + "<" + element.name() + ">";
    }
  }

  static Optional<ValueType> of(TypeMirror type) {
    if (type instanceof ArrayType array) {
      // Java cannot make an array of a generic type.
      return of(array.getComponentType())
          .filter(element -> !element.name().contains("<"))
          .map(ArrayOf::new);
    } else if (type instanceof WildcardType wildcard && wildcard.getExtendsBound() != null) {
      return of(wildcard.getExtendsBound());
    } else if (type instanceof DeclaredType declared) {
      String name = declared.asElement().toString();
      String concrete = ListOf.CONCRETE.get(name);
      if (concrete == null) {
        return scalar(name);
      }
      List<? extends TypeMirror> arguments = declared.getTypeArguments();
      return (arguments.isEmpty() ? scalar("java.lang.Integer") : of(arguments.get(0)))
          .map(element -> new ListOf(name, concrete, element));
    }
    return scalar(type.toString());
  }

  private static Optional<ValueType> scalar(String name) {
    return Optional.ofNullable(Scalar.BY_NAME.get(name));
  }

  /** Whether it has the part's dimensions, and room for its numbers. */
  default boolean holds(Part part) {
    ValueType type = this;
    int depth = 0;
    for (; !(type instanceof Scalar); depth++) {
      type = type instanceof ArrayOf array ? array.element() : ((ListOf) type).element();
    }
    return depth == part.shape().sizes().size()
        && (((Scalar) type).wide() || part.elementType().equals("int"));
  }
}
