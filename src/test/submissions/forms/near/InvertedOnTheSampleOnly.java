import java.util.Scanner;

public class Solution {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    int games = input.nextInt();
    for (int game = 0; game < games; game++) {
      int nimSum = 0;
      for (int piles = input.nextInt(); piles > 0; piles--) {
        nimSum ^= input.nextInt();
      }
      System.out.println((nimSum == 0) == (games > 5) ? "Second" : "First");
    }
  }
}
