import java.io.*;
import java.util.*;

public class Games {
  private static class Result {
    static int nimGame(int[] pile) {
      return Arrays.stream(pile).reduce(0, (a, b) -> a ^ b);
    }

    static String nimGame(List<Integer> pile) {
      return nimGame(pile.stream().mapToInt(size -> size).toArray()) == 0 ? "Second" : "First";
    }
  }
}
