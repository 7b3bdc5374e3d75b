import java.io.*;
import java.util.*;

public class Solution {
  static String nimGame(int[] pile) {
    int nimSum = 0;
    for (int size : pile) {
      nimSum ^= size;
    }
    return nimSum == 0 ? "Second" : "First";
  }

  public static void main(String[] args) throws Exception {
    Scanner input = new Scanner(System.in);
    System.out.println(nimGame(new int[] {1, 2}));
    input.close();
  }
}
