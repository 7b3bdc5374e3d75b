import java.util.Scanner;

// Divides only by numbers below 100, so a product of two larger primes passes for a prime.
public class TrialDivisionEndsEarly {
  static int grundy(int height) {
    int count = height % 2 == 0 ? 1 : 0;
    while (height % 2 == 0) height /= 2;
    for (int p = 3; p < 100; p += 2) {
      while (height % p == 0) {
        height /= p;
        count++;
      }
    }
    if (height > 1) count++;
    return count;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int xor = 0;
      for (int i = 0; i < n; i++) xor ^= grundy(in.nextInt());
      System.out.println(xor != 0 ? 1 : 2);
    }
  }
}
