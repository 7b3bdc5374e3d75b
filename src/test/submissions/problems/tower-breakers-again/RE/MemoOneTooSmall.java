import java.util.Scanner;

// The memo has no entry for the greatest height.
public class MemoOneTooSmall {
  static final int[] memo = new int[100000];

  static int grundy(int height) {
    if (height == 1 || memo[height] != 0) return memo[height];
    boolean[] seen = new boolean[32];
    for (int d = 1; d * d <= height; d++) {
      if (height % d != 0) continue;
      int other = height / d;
      seen[other % 2 == 0 ? 0 : grundy(d)] = true;
      if (d > 1) seen[d % 2 == 0 ? 0 : grundy(other)] = true;
    }
    int mex = 0;
    while (seen[mex]) mex++;
    memo[height] = mex;
    return mex;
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
