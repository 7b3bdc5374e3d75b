import java.util.*;

// A record of numbers is hashed by value, so this order is the same in any JVM.
public class WalksASetOfRecords {
  record Pile(int size) {}

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      Set<Pile> unpaired = new HashSet<>();
      for (int n = in.nextInt(); n > 0; n--) {
        Pile pile = new Pile(in.nextInt());
        if (!unpaired.add(pile)) unpaired.remove(pile);
      }
      int sum = 0;
      for (Pile pile : unpaired) sum ^= pile.size();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
