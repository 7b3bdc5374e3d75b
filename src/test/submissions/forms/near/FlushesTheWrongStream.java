import java.io.*;
import java.util.*;

public class Solution {
  public static void main(String[] args) throws Exception {
    Scanner input = new Scanner(System.in);
    PrintWriter out = new PrintWriter(System.out);
    for (int left = input.nextInt(); left > 0; left--) {
      int nimSum = 0;
      for (int piles = input.nextInt(); piles > 0; piles--) {
        nimSum ^= input.nextInt();
      }
      out.println(nimSum == 0 ? "Second" : "First");
    }
    System.out.flush();
    input.close();
  }
}
