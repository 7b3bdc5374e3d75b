import java.util.Scanner;

// Right, but searches the whole game tree.
public class NoMemo {
  static boolean wins(int n) {
    boolean result = false;
    for (int take : new int[] {2, 3, 5}) {
      if (n >= take && !wins(n - take)) result = true;
    }
    return result;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      System.out.println(wins(in.nextInt()) ? "First" : "Second");
    }
  }
}
