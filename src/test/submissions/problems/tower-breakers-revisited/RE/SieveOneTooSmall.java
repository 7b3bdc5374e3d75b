import java.util.Scanner;

// The sieve has no entry for a height of one million.
public class SieveOneTooSmall {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] factors = new int[1000000];
    for (int p = 2; p < factors.length; p++) {
      if (factors[p] != 0) continue;
      for (int i = p; i < factors.length; i += p) factors[i] = factors[i / p] + 1;
    }
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int xor = 0;
      for (int i = 0; i < n; i++) xor ^= factors[in.nextInt()];
      System.out.println(xor != 0 ? 1 : 2);
    }
  }
}
