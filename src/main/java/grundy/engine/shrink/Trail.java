package grundy.engine.shrink;

import java.util.List;

/** The ever smaller inputs that a shrinker went through. */
public final class Trail {
  private static final int MAX_CONFIRMATIONS = 4;

  /** Runs an input in a fresh JVM, and keeps the failure if it is still there. */
  public interface Confirmation<T> {
    boolean holds(T input) throws InterruptedException;
  }

  /**
   * Bisects for the last input that holds. The very last nearly always does, but one found under
   * {@link Effort#hasty} limits often does not.
   */
  public static <T> void confirmSmallest(List<T> trail, Confirmation<T> confirmation)
      throws InterruptedException {
    int confirmed = -1;
    int refuted = trail.size();
    for (int tries = 0; tries < MAX_CONFIRMATIONS && refuted - confirmed > 1; tries++) {
      int index = tries == 0 ? refuted - 1 : (confirmed + refuted) / 2;
      if (confirmation.holds(trail.get(index))) {
        confirmed = index;
      } else {
        refuted = index;
      }
    }
  }
}
