package tools;

public class Words {
  public static String winner(int nimSum) {
    return nimSum == 0 ? "Second" : "First";
  }
}
