import java.util.Scanner;

// Right, but finds the Grundy number of every piece of every split afresh.
public class NoMemo {
  static int grundy(int height) {
    boolean[] seen = new boolean[32];
    for (int pieces = 2; pieces <= height; pieces++) {
      if (height % pieces != 0) continue;
      int xor = 0;
      for (int i = 0; i < pieces; i++) xor ^= grundy(height / pieces);
      seen[xor] = true;
    }
    int mex = 0;
    while (seen[mex]) mex++;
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
