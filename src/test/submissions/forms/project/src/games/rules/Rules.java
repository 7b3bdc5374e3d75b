package games.rules;

public class Rules {
  public static String winner(int nimSum) {
    return nimSum == 0 ? "Second" : "First";
  }
}
