package grundy.engine.run;

/** When a shared JVM may be used, and when its result may be trusted. */
public final class SharingPolicy {
  private SharingPolicy() {}

  /**
   * Whether a failed run counts only after a fresh JVM has repeated it.
   *
   * @param decides the failure decides a verdict, a mark or a class's count of cases passed
   */
  public static boolean mustRepeat(RunFacts failed, boolean decides) {
    return failed.shared() && (decides || !failed.clean());
  }
}
