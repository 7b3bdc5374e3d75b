package grundy.authoring.strength;

import grundy.problem.CaseData;

/**
 * An input that the reference has answered: a case, or one that could become a case.
 *
 * @param name a case's own, or else what the input is for
 * @param group the one that it was drawn for, if any
 * @param referenceMillis the CPU time that the reference took
 */
record Probe(String name, String group, CaseData data, long bytes, long referenceMillis) {
  private static final int SMALL_BYTES = 32 << 10;
  private static final int SLOWER = 10;

  /** Enough for the first run in a new JVM, and less than a quick JVM may spend on one. */
  private static final long LEAST_MILLIS = 220;

  boolean isSmall() {
    return bytes <= SMALL_BYTES;
  }

  /** After this long a mutant is taken to loop. */
  long patienceMillis() {
    return Math.max(LEAST_MILLIS, SLOWER * referenceMillis);
  }

  Probe named(String other, String ofGroup) {
    return new Probe(other, ofGroup, data, bytes, referenceMillis);
  }
}
