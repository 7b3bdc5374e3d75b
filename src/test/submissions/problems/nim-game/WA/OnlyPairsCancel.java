import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;

// Believes that the second player wins only by mirroring equal piles.
public class OnlyPairsCancel {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int[] piles = new int[n];
      for (int i = 0; i < n; i++) piles[i] = in.nextInt();
      Set<Integer> unpaired = new HashSet<>();
      for (int pile : piles) {
        if (pile > 0 && !unpaired.add(pile)) unpaired.remove(pile);
      }
      System.out.println(!unpaired.isEmpty() ? "First" : "Second");
    }
  }
}
