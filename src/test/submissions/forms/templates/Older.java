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

  private static final Scanner scanner = new Scanner(System.in);

  public static void main(String[] args) throws Exception {
    BufferedWriter writer = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
    int games = scanner.nextInt();
    scanner.skip("(\r\n|[\n\r\u2028\u2029\u0085])?");
    while (games-- > 0) {
      int[] pile = new int[scanner.nextInt()];
      scanner.skip("(\r\n|[\n\r\u2028\u2029\u0085])?");
      String[] words = scanner.nextLine().split(" ");
      Arrays.setAll(pile, at -> Integer.parseInt(words[at]));
      writer.write(nimGame(pile));
      writer.newLine();
    }
    writer.close();
    scanner.close();
  }
}
