package grundy.engine.rewrite;

/**
 * A static method of the judge's that a rewritten program calls beside one of the JDK's. Its last
 * parameter is {@code detail}.
 *
 * @param operand an index into {@link JdkCall#operands}
 */
record CallGuard(Use use, Class<?> owner, String method, int operand, String detail) {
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

  static CallGuard before(Class<?> owner, String method, String detail) {
    return new CallGuard(Use.PRECEDE, owner, method, -1, detail);
  }

  static CallGuard inspecting(int operand, Class<?> owner, String method, String detail) {
    return new CallGuard(Use.INSPECT, owner, method, operand, detail);
  }

  static CallGuard replacing(int operand, Class<?> owner, String method, String detail) {
    return new CallGuard(Use.REPLACE, owner, method, operand, detail);
  }

  static CallGuard following(int operand, Class<?> owner, String method, String detail) {
    return new CallGuard(Use.FOLLOW, owner, method, operand, detail);
  }
}
