package grundy.engine.run;

/** What a JVM is started for, which sets its compilers and its stack. */
enum JvmKind {
  /** One run, with the full stack and both compilers. */
  FRESH,
  /** Many short runs, without the optimising compiler, which would cost more than it saves. */
  SHARED_QUICK,
  /** Many runs, with both compilers. */
  SHARED_OPTIMISING
}
