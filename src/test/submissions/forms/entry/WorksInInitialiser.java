import java.io.*;
import java.util.*;

public class Solution {
  static String nimGame(int[] pile) {
    int nimSum = 0;
    for (int size : pile) {
      nimSum += size;
    }
    return nimSum == 0 ? "Second" : "First";
  }

  static {
    Scanner input = new Scanner(System.in);
    for (int left = input.nextInt(); left > 0; left--) {
      int nimSum = 0;
      for (int piles = input.nextInt(); piles > 0; piles--) {
        nimSum ^= input.nextInt();
      }
      System.out.println(nimSum == 0 ? "Second" : "First");
    }
  }

  public static void main(String[] args) throws Exception {
  }
}
