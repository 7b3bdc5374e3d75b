import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Scanner;

/** Plays perfect Nim against the submission. When it is lost, it takes one stone at a time. */
public class Opponent {
  public static void main(String[] args) throws Exception {
    String position = Files.readString(Path.of(args[0]));
    System.out.print(position);
    System.out.flush();
    int[] piles = Arrays.stream(position.strip().split("\\s+")).skip(1).mapToInt(Integer::parseInt).toArray();
    String fault = play(piles, new Scanner(System.in));
    Files.writeString(Path.of(args[2], "judgemessage.txt"), fault);
    System.exit(fault.isEmpty() ? 42 : 43);
  }

  /** Returns what the submission did wrong, or nothing if it won. */
  static String play(int[] piles, Scanner in) {
    while (true) {
      int pile = in.hasNextInt() ? in.nextInt() - 1 : -1;
      int stones = pile >= 0 && in.hasNextInt() ? in.nextInt() : 0;
      if (stones < 1 || pile >= piles.length || stones > piles[pile]) {
        return "that is no legal move in " + Arrays.toString(piles);
      }
      piles[pile] -= stones;
      if (Arrays.stream(piles).sum() == 0) {
        return "";
      }
      int sum = Arrays.stream(piles).reduce(0, (a, b) -> a ^ b);
      pile = 0;
      while (sum == 0 ? piles[pile] == 0 : (piles[pile] ^ sum) > piles[pile]) {
        pile++;
      }
      stones = sum == 0 ? 1 : piles[pile] - (piles[pile] ^ sum);
      piles[pile] -= stones;
      if (Arrays.stream(piles).sum() == 0) {
        return "the judge takes the last stone";
      }
      System.out.println((pile + 1) + " " + stones);
    }
  }
}
