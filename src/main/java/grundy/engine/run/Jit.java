package grundy.engine.run;

/** Which of its compilers a JVM uses. */
enum Jit {
  /** Both, as any JVM does. Every fresh run gets this. */
  FULL,

  /**
   * The first alone, for shared runs that are short: on those, profiling and optimising take more
   * time than the program does.
   */
  QUICK;

  /** A run that takes longer in a quick JVM is judged in a full one. */
  static final long LONGEST_QUICK_MILLIS = 250;

  static Jit firstFor(boolean share) {
    return share ? QUICK : FULL;
  }
}
