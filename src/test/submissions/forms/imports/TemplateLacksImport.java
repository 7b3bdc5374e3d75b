import java.util.Scanner;

public class Solution {
  static String nimGame(List<Integer> pile) {
    int nimSum = 0;
    for (long size : pile) {
      nimSum ^= size;
    }
    return nimSum == 0 ? "Second" : "First";
  }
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
