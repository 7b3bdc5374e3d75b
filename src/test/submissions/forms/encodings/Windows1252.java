import java.util.Scanner;

public class Solution {
  // Première règle: it’s the XOR.
  static final String TITLE = "Misère";
  public static void main(String[] args) throws Exception {
    Scanner input = new Scanner(System.in);
    for (int left = input.nextInt(); left > 0; left--) {
      int piles = input.nextInt();
      int nimSum = 0;
      while (piles-- > 0) {
        nimSum ^= input.nextInt();
      }
      System.out.println(nimSum == 0 ? "Second" : "First");
    }
  }
}
