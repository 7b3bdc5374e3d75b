package grundy.engine.compile.child;

import grundy.engine.compile.child.EntryPoint.MethodCall;
import grundy.engine.compile.child.MethodBinding.Argument;
import grundy.engine.compile.child.ValueType.ArrayOf;
import grundy.engine.compile.child.ValueType.ListOf;
import grundy.engine.compile.child.ValueType.Scalar;
import grundy.problem.MethodForm.Part;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Writes the class that reads the games and calls a method alone. It is ordinary Java, so it runs
 * like any solution. Like HackerRank's, it writes to OUTPUT_PATH, which makes debug prints
 * harmless.
 */
final class Driver {
  static final String NAME = "GrundyDriver";

  /**
   * Names are qualified because the user's classes can shadow them; the semicolon suits an enum.
   */
  private static final String CLASS =
      """
      ; static final class %s {
        static final byte[] buffer = new byte[65536];
        static int position, filled;
        static int read() throws java.io.IOException {
          if (position == filled) {
            position = 0;
            filled = java.lang.Math.max(0, java.lang.System.in.read(buffer));
          }
          return position < filled ? buffer[position++] & 255 : -1;
        }
        static long next() throws java.io.IOException {
          int digit = read();
          while (digit >= 0 && (digit < '0' || digit > '9')) digit = read();
          if (digit < 0) throw new java.io.EOFException("the input ends before its last game");
          long value = 0;
          for (; digit >= '0' && digit <= '9'; digit = read()) value = value * 10 + digit - '0';
          return value;
        }
        public static void main(java.lang.String[] args) throws java.lang.Throwable { %s }
      }
      """;

  private static final String WRITING =
      """
      java.io.BufferedWriter out = new java.io.BufferedWriter(
          new java.io.FileWriter(java.lang.System.getenv("OUTPUT_PATH")));
      try { %s } finally { out.close(); }
      """;

  private Driver() {}

  /** A member class on one line, to go just before the host's closing brace. */
  static String source(MethodCall call) {
    MethodBinding signature = call.signature();
    List<Part> parts = signature.form().parts();
    String invocation =
        signature.arguments().stream()
            .map(argument -> "part" + parts.indexOf(argument.part()))
            .collect(
                Collectors.joining(
                    ", ",
                    (signature.isStatic() ? call.owner() : "solver") + "." + call.name() + "(",
                    ")"));
    String answer =
        signature.prints()
            ? invocation + ";"
            : "out.write(java.lang.String.valueOf(" + invocation + ")); out.write(10);";
    String loop =
        (signature.isStatic() ? "" : call.owner() + " solver = new " + call.owner() + "();")
            + "for (long games = next(); games > 0; games--) {"
            + readGame(signature)
            + answer
            + "}";
    return CLASS
        .formatted(NAME, signature.prints() ? loop : WRITING.formatted(loop))
        .replace('\n', ' ');
  }

  private static String readGame(MethodBinding signature) {
    StringBuilder code = new StringBuilder();
    List<Part> parts = signature.form().parts();
    for (int index = 0; index < parts.size(); index++) {
      Part part = parts.get(index);
      ValueType type =
          signature.arguments().stream()
              .filter(argument -> argument.part().equals(part))
              .map(Argument::type)
              .findFirst()
              .orElse(new Scalar("long", "next()", true));
      if (index < 2 && type instanceof Scalar scalar) {
        String read = "number" + index;
        code.append(
            "long " + read + " = next(); int " + "nm".charAt(index) + " = (int) " + read + ";");
        code.append(
            scalar.name()
                + " part"
                + index
                + " = "
                + scalar.reading().replace("next()", read)
                + ";");
      } else {
        code.append(declare("part" + index, type, part.shape().sizes()));
      }
    }
    return code.toString();
  }

  /** Statements that declare a variable and fill it from the input. */
  private static String declare(String variable, ValueType type, List<String> sizes) {
    if (type instanceof Scalar scalar) {
      return scalar.name() + " " + variable + " = " + scalar.reading() + ";";
    }
    String size = sizes.get(0);
    List<String> inner = sizes.subList(1, sizes.size());
    if (type instanceof ArrayOf array) {
      String name = array.name();
      int bracket = name.indexOf('[') + 1;
      String made = name.substring(0, bracket) + size + name.substring(bracket);
      return name
          + " "
          + variable
          + " = new "
          + made
          + ";"
          + fill(
              variable,
              size,
              array.element(),
              inner,
              variable + "[" + variable + "At] = " + variable + "Item;");
    }
    ListOf list = (ListOf) type;
    return list.concrete()
        + "<"
        + list.element().name()
        + "> "
        + variable
        + " = new "
        + list.concrete()
        + "<>();"
        + fill(variable, size, list.element(), inner, variable + ".add(" + variable + "Item);");
  }

  private static String fill(
      String variable, String size, ValueType element, List<String> inner, String store) {
    return "for (int %1$sAt = 0; %1$sAt < %2$s; %1$sAt++) { %3$s %4$s }"
        .formatted(variable, size, declare(variable + "Item", element, inner), store);
  }
}
