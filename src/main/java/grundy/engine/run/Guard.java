package grundy.engine.run;

/**
 * A static method of the judge's that a rewritten program calls beside one of the JDK's. Its last
 * parameter is {@code detail}.
 *
 * @param operand an index into {@link JdkCall#operands}
 */
record Guard(Use use, Class<?> owner, String method, int operand, String detail) {
  enum Use {
    /** It comes before the call, and takes no operand. */
    PRECEDE,
    /** It comes before the call, and takes the operand. */
    INSPECT,
    /** The same, and what it returns is passed in the operand's place. */
    REPLACE,
    /** It comes after the call, and takes the result and then the operand. */
    FOLLOW
  }

  static Guard before(Class<?> owner, String method, String detail) {
    return new Guard(Use.PRECEDE, owner, method, -1, detail);
  }

  static Guard inspecting(int operand, Class<?> owner, String method, String detail) {
    return new Guard(Use.INSPECT, owner, method, operand, detail);
  }

  static Guard replacing(int operand, Class<?> owner, String method, String detail) {
    return new Guard(Use.REPLACE, owner, method, operand, detail);
  }

  static Guard following(int operand, Class<?> owner, String method, String detail) {
    return new Guard(Use.FOLLOW, owner, method, operand, detail);
  }
}
