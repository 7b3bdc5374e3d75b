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
    System.setIn(new ByteArrayInputStream("2 1".getBytes()));
    Scanner input = new Scanner(System.in);
    System.out.println(nimGame(new int[] {input.nextInt(), input.nextInt()}));
  }
}
