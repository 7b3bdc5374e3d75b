package grundy.view.html;

/** The bytes that one part of a page may still take. */
final class ByteBudget {
  private int left;

  ByteBudget(int bytes) {
    left = bytes;
  }

  /** Takes the bytes if they are all there. */
  boolean spend(int bytes) {
    boolean affordable = bytes <= left;
    left -= affordable ? bytes : 0;
    return affordable;
  }
}
