package grundy.io;

/** Canvas puts -1 at the first or the last dot of a second file of one name. */
public final class CanvasNames {
  private CanvasNames() {}

  /** The path as it was handed in: src/Main.java for src/Main-1.java. */
  public static String original(String path) {
    return path.replaceAll("(-\\d+)+(?=\\.[^/]*$)", "");
  }
}
