import java.io.PrintWriter;
import java.util.Scanner;

public class Solution {
  public static void main(String[] args) throws Exception {
    Scanner input = new Scanner(System.in);
    PrintWriter output = new PrintWriter(System.out);
    for (int left = input.nextInt(); left > 0; left--) {
      int piles = input.nextInt();
      int nimSum = 0;
      while (piles-- > 0) {
        nimSum ^= input.nextInt();
      }
      output.println(nimSum == 0 ? "Second" : "First");
    }
  }
}
