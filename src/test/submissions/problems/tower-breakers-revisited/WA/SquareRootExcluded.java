import java.util.Scanner;

// Stops short of the square root, so the square of a prime passes for a prime.
public class SquareRootExcluded {
  static int grundy(int height) {
    int count = 0;
    for (int p = 2; p * p < height; p++) {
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
