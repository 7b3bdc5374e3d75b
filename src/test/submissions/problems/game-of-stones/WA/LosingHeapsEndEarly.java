import java.util.Scanner;

// Marks losing heaps in pairs, but stops before the pair 98 and 99.
public class LosingHeapsEndEarly {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    boolean[] loses = new boolean[101];
    for (int i = 0; i + 7 <= 100; i += 7) {
      loses[i] = true;
      loses[i + 1] = true;
    }
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      System.out.println(!loses[n] ? "First" : "Second");
    }
  }
}
