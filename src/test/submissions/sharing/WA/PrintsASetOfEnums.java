import java.util.*;

// The order follows identity hashes, which depend on what the JVM did before.
public class PrintsASetOfEnums {
  enum Key { A, B, C, D, E, F, G, H }

  public static void main(String[] args) {
    for (Key key : new HashSet<>(EnumSet.allOf(Key.class))) System.out.print(key);
  }
}
